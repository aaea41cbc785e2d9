import { brief, reportOf } from "./pile.ts";

const CHECKS = ["note-against-instruction", "opposed-stances", "differing-values"];

export async function conflictsOf(files) {
  return (await reportOf(files)).findings.filter(({ check }) => CHECKS.includes(check));
}

/** The disputed words of each conflict, as "one | other". */
export async function disputedIn(files) {
  return brief({ findings: await conflictsOf(files) }).map((line) => line.replace(/^.*?: /, ""));
}

/** The same for two instruction files that hold one text each. */
export function disputedBetween(agents, claude) {
  return disputedIn({ "AGENTS.md": agents, "CLAUDE.md": claude });
}
