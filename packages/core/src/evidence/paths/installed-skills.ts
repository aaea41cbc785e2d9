import type { PileFile } from "../../pile/pile.ts";
import { readTexts } from "../../tree/tree.ts";
import { keysAt } from "../manifest-data.ts";
import type { Gathering } from "../source.ts";

const LOCKFILE = "skills-lock.json";

function lockedSkills(text: string): string[] {
  try {
    return keysAt(JSON.parse(text), "skills");
  } catch {
    // A lockfile that does not parse excuses nothing.
    return [];
  }
}

/** The files of the skills that were installed from another repository, whose paths are that repository's. */
export async function installedSkillFiles({ facts, index, tree }: Gathering): Promise<Set<PileFile>> {
  if (!index.has(LOCKFILE)) return new Set();
  const names = lockedSkills((await readTexts(tree, [LOCKFILE])).get(LOCKFILE) ?? "");
  return new Set(facts.files.filter(({ path }) => names.some((name) => `/${path}`.includes(`/skills/${name}/`))));
}
