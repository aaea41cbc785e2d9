import { brief, reportOf } from "./pile.ts";

/** The findings of these kinds alone, in brief. */
export async function findingsOfKind(kinds: string[], files, options?) {
  const { findings } = await reportOf(files, options);
  return brief({ findings: findings.filter(({ kind }) => kinds.includes(kind)) });
}
