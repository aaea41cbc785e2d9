import { existsSync } from "node:fs";
import { type FolderOptions, InputError, printable, resolveProjectFolder } from "@pilecheck/core";
import type { ModelRun } from "@pilecheck/core/audit/audit";
import { sum } from "@pilecheck/core/collections";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import type { ModelSetup, Progress } from "@pilecheck/core/model/model";
import { kilobytes, listOf, plural } from "@pilecheck/core/text/wording";
import type { UnsentPrompt } from "../providers/stand-ins.ts";

export interface ModelFlags {
  /** False after --no-model. */
  model?: string | false;
  modelCommand?: string;
  modelTimeout?: number;
  budget?: number;
  judge?: boolean;
  localOnly?: true;
  withProject?: string[];
  dryRun?: true;
  quiet?: true;
}

export interface ModelPlan {
  setup: ModelSetup;
  /** In a dry run, filled as the audit goes. */
  unsent?: UnsentPrompt[];
}

function showProgress({ stage, filesRead, files }: Progress): void {
  process.stderr.write(
    `\r\u001b[K${filesRead} of ${plural(files, "file")} read${stage === "judging" ? ", judging" : ""}…`,
  );
}

/** Undefined when neither a flag nor the user's configuration asks for a model. */
export async function planOf(options: FolderOptions, flags: ModelFlags): Promise<ModelPlan | undefined> {
  const { env, home, userConfigPath = "" } = options;
  const { modelCommand, modelTimeout, budget, judge, withProject = [] } = flags;
  const isAsked = flags.model !== undefined || modelCommand !== undefined || flags.dryRun || withProject.length > 0;
  if (flags.model === false || (!isAsked && !existsSync(userConfigPath))) return undefined;
  const [
    { commandModel, mapModels, modelNamed, setupOf },
    { dryRun, functionModel },
    { otherPiles },
    settings,
    project,
  ] = await Promise.all([
    import("../providers/setup.ts"),
    import("../providers/stand-ins.ts"),
    import("../providers/other-projects.ts"),
    loadModelSettings(userConfigPath),
    resolveProjectFolder(options.dir),
  ]);
  const surroundings = { env, localOnly: Boolean(flags.localOnly || settings.localOnly) };
  const choice = { project, budget, judge, localOnly: surroundings.localOnly };
  const named = flags.model === undefined ? undefined : modelNamed(flags.model, settings, surroundings);
  let setup = setupOf(settings, env, {
    ...choice,
    model: modelCommand === undefined ? named : commandModel(modelCommand, surroundings),
  });
  // A dry run shows what a model would be sent before one is set up.
  if (flags.dryRun)
    setup ??= setupOf(settings, env, { ...choice, model: functionModel("any model", async () => ({ text: "" })) });
  if (!setup && withProject.length > 0)
    throw new InputError("--with-project needs a model. Add --model or --model-command.");
  if (!setup) return undefined;
  if (modelTimeout) setup = mapModels(setup, (model) => ({ ...model, timeoutMs: modelTimeout * 1000 }));
  setup.otherProjects = await otherPiles(withProject, { env, home, userConfigPath });
  if (flags.dryRun) return dryRun(setup);
  return { setup: { ...setup, onProgress: process.stderr.isTTY && !flags.quiet ? showProgress : undefined } };
}

export function tellSpend({ usage, milliseconds, deferred }: ModelRun): void {
  const parts = [
    `${plural(usage.calls, "call")}${usage.calls > 0 ? ` to ${listOf(usage.models.map(({ name }) => name))}` : ""}`,
    usage.failed > 0 && `${usage.failed} failed`,
    `${usage.inputTokens + usage.outputTokens} tokens`,
    usage.cost !== null && `$${usage.cost.toFixed(2)}`,
    `${(milliseconds / 1000).toFixed(1)} s`,
    usage.dropped > 0 && `${plural(usage.dropped, "item")} dropped for a quote that is not in the file`,
  ];
  const undone = deferred[0] ? ` Some work was left undone: ${deferred[0].why}.` : "";
  process.stderr.write(
    `${process.stderr.isTTY ? "\r\u001b[K" : ""}${printable(`Model: ${parts.filter(Boolean).join(", ")}.${undone}`)}\n`,
  );
}

/** The JSON has each prompt to the byte. The text escapes control characters, as all output for a terminal does. */
export function renderDryRun(unsent: readonly UnsentPrompt[], run: ModelRun | undefined, asJson: boolean): string {
  const beyond = run?.deferred.filter(({ why }) => !why.includes("dry run")) ?? [];
  if (asJson) return `${JSON.stringify({ prompts: unsent, deferred: beyond }, null, 2)}\n`;
  const size = kilobytes(sum(unsent.map(({ text }) => Buffer.byteLength(text))));
  const lines = [
    ...unsent.flatMap(({ role, model, text }, at) => [
      `===== Call ${at + 1}: the ${role}, to ${model} =====`,
      ...text.split("\n"),
    ]),
    `Nothing was sent. That is ${plural(unsent.length, "call")}, ${size}. What these find goes to the judge too, within the budget.`,
    ...beyond.map(({ what, why }) => `Left out: ${what}: ${why}`),
  ];
  return `${lines.map(printable).join("\n")}\n`;
}
