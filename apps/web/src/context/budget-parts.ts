import type { LoadedFile } from "@pilecheck/server/api";

export interface BudgetPart {
  name: string;
  bytes: number;
  sections: LoadedFile["sections"];
}

/** What is loaded at start, by file and in order, with the descriptions of all skills as one last part. */
export function budgetParts(items: readonly LoadedFile[]): BudgetPart[] {
  const atStart = items.filter(({ startBytes }) => startBytes > 0);
  const files = atStart.filter(({ status }) => status !== "on-demand");
  const skills = atStart.filter(({ status }) => status === "on-demand");
  const bytes = skills.reduce((total, { startBytes }) => total + startBytes, 0);
  const name = "Skill descriptions";
  return [
    ...files.map(({ path, startBytes, sections }) => ({ name: path, bytes: startBytes, sections })),
    ...(bytes > 0 ? [{ name, bytes, sections: [{ title: name, line: 0, bytes, generated: false }] }] : []),
  ];
}
