import { basename, dirname, join } from "node:path";
import { compareText, groupBy } from "../collections.ts";
import { locate, type Machine, shownPathOf } from "../pile/machine.ts";
import { claudeMemory, claudeProjects } from "../pile/memory-folders.ts";
import type { Setup } from "../pile/settings.ts";

/** A project, and the main checkout whose notes it uses. */
export interface MemoryOwner {
  project: string;
  checkout: string;
}

export interface MemorySurvey {
  /** The project's memory folder, when projects of other repositories use it too. */
  shared: { path: string; projects: string[] } | null;
  /** The memory folders that belong to none of the projects. */
  unmatched: { name: string; path: string; notes: string[]; attached: boolean }[];
}

interface Survey {
  machine: Machine;
  setup: Setup;
  own: MemoryOwner;
  others: readonly MemoryOwner[];
  attached: readonly string[];
}

/** A folder's name cannot be turned back into a path, so folders are matched from the known projects only. */
export async function surveyMemory({ machine, setup, own, others, attached }: Survey): Promise<MemorySurvey> {
  const shown = (path: string): string => shownPathOf(path, { project: own.project, home: machine.home });
  const foldersOf = ({ checkout }: MemoryOwner): string[] => claudeMemory(machine, setup, checkout);
  const [usual = ""] = foldersOf(own);
  const sharing = others.filter((other) => other.checkout !== own.checkout && foldersOf(other)[0] === usual);
  const taken = new Set([own, ...others].flatMap(foldersOf));

  const { source, path: top } = locate(machine, claudeProjects(machine));
  const notes = (await source.tree.list(top)).flatMap(({ path }) => {
    const [, name, note] = /^([^/]+)\/memory\/(.+\.md)$/.exec(path.slice(top.length + 1)) ?? [];
    return name && note ? [{ folder: join(claudeProjects(machine), name, "memory"), note }] : [];
  });
  const unmatched = [...groupBy(notes, ({ folder }) => folder)]
    .filter(([folder]) => !taken.has(folder))
    .map(([folder, group]) => {
      const name = basename(dirname(folder));
      return {
        name,
        path: shown(folder),
        notes: group.map(({ note }) => note).sort(),
        attached: attached.includes(name),
      };
    });
  return {
    shared: sharing.length > 0 ? { path: shown(usual), projects: sharing.map(({ project }) => project) } : null,
    unmatched: unmatched.sort((a, b) => Number(b.attached) - Number(a.attached) || compareText(a.name, b.name)),
  };
}
