import { existsSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@pilecheck/core";
import { pathFrom } from "@pilecheck/core/pile/machine";
import { isProse } from "@pilecheck/core/pile/traits";
import { isConfined } from "@pilecheck/core/tree/paths";
import type { Choice } from "../http/api.ts";
import { configPathOf } from "./audit-request.ts";
import type { Context } from "./context.ts";
import { requireProject } from "./projects.ts";
import { startRun } from "./runs.ts";
import { editUserConfig, type ProjectSettings, readProjectSettings, type SettingEdit } from "./user-config.ts";

/** What the user's configuration says of this project, in the settings that the page can change. */
export function listChoices(context: Context, projectId: string): Choice[] {
  const project = requireProject(context, projectId);
  const { include = [], distinct = [], ...tables } = readProjectSettings(configPathOf(context, project), project.path);
  return [
    ...include.map((glob): Choice => ({ setting: "include", values: [glob] })),
    ...(["glossary", "aliases"] as const).flatMap((setting) =>
      Object.entries(tables[setting] ?? {}).map(([name, others]) => ({ setting, values: [name, ...others] })),
    ),
    ...distinct.map((values): Choice => ({ setting: "distinct", values })),
  ];
}

/** Returns the choice as it was saved, which is what `removeChoice` takes. */
export function addChoice(context: Context, projectId: string, asked: Choice): Choice {
  const project = requireProject(context, projectId);
  const choice = asked.setting === "include" ? { ...asked, values: [toGlob(project.path, asked.values)] } : asked;
  if (choice.setting !== "include" && new Set(choice.values).size < 2)
    throw new InputError("Give at least two spellings.");
  change(context, projectId, (settings) => additions(settings, choice));
  return choice;
}

export function removeChoice(context: Context, projectId: string, choice: Choice): void {
  change(context, projectId, (settings) => removals(settings, choice));
}

function change(context: Context, projectId: string, plan: (settings: ProjectSettings) => SettingEdit[]): void {
  const project = requireProject(context, projectId);
  const file = configPathOf(context, project);
  editUserConfig(file, project.path, plan(readProjectSettings(file, project.path)));
  startRun(context, projectId);
}

function indexIn(settings: ProjectSettings, setting: "include" | "distinct", values: string[]): number {
  return (settings[setting] ?? []).findIndex((entry) => JSON.stringify([entry].flat()) === JSON.stringify(values));
}

function additions(settings: ProjectSettings, { setting, values }: Choice): SettingEdit[] {
  const [first = "", ...others] = values;
  if (setting === "include" || setting === "distinct") {
    if (indexIn(settings, setting, values) !== -1) return [];
    return [{ path: [setting, -1], value: setting === "include" ? first : values }];
  }
  const table = new Map(Object.entries(settings[setting] ?? {}));
  // A spelling cannot be both preferred and replaced, so a new choice takes over from one for another of these names.
  const rivals = others.filter((name) => table.has(name));
  const all = [...[first, ...rivals].flatMap((name) => table.get(name) ?? []), ...others];
  return [
    ...rivals.map((name) => ({ path: [setting, name], value: undefined })),
    { path: [setting, first], value: [...new Set(all)].filter((name) => name !== first) },
  ];
}

function removals(settings: ProjectSettings, { setting, values }: Choice): SettingEdit[] {
  const [first = ""] = values;
  if (setting === "glossary" || setting === "aliases") {
    return Object.hasOwn(settings[setting] ?? {}, first) ? [{ path: [setting, first], value: undefined }] : [];
  }
  const index = indexIn(settings, setting, values);
  return index === -1 ? [] : [{ path: [setting], value: settings[setting]?.toSpliced(index, 1) }];
}

/** No route may name a path outside the project, by a link either. */
function toGlob(project: string, [given = "", ...more]: string[]): string {
  if (more.length > 0) throw new InputError("Add one file or folder at a time.");
  const outside = new InputError(
    `${given} is not inside the project. Give a path from its top, such as NOTES.md or docs.`,
  );
  const inside = (path: string): string => {
    const way = pathFrom(project, path);
    if (!way || !isConfined(way)) throw outside;
    return way;
  };
  const asked = resolve(project, inside(given.startsWith("~/") ? project : resolve(project, given)));
  if (!existsSync(asked)) throw new InputError(`There is no ${given} in the project. Check the path.`);
  const path = inside(realpathSync(asked));
  // Globs here take a backslash for a slash and so have no escape, but "?" matches any one character.
  const literal = path.replace(/[\\*[\]{}()!|]/g, "?");
  if (statSync(asked).isDirectory()) return `${literal}/**`;
  if (!isProse(path)) throw new InputError(`${given} is not Markdown or plain text, so it cannot join the pile.`);
  return literal;
}
