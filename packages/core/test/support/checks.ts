import { sandbox } from "./disk.ts";
import { brief, reportOf } from "./pile.ts";

/** One check's findings, as "severity: marked words". */
export function briefOf(id, report) {
  return brief({ findings: report.findings.filter(({ check }) => check === id) }).map((line) =>
    line.replace(` ${id}`, ""),
  );
}

export async function findingsBy(id, files, options?) {
  return briefOf(id, await reportOf(files, options));
}

/** What `fix` would write for one check's findings. */
export function replacementsOf(id, { results }) {
  return results
    .filter(({ result }) => result.check.id === id)
    .flatMap(({ result }) => result.cites.map((cite) => cite.replacement));
}

/** The findings of one check that reach the inbox after these commits. */
export async function inbox(check, ...commits) {
  const { commit, audit } = sandbox();
  for (const changes of commits) commit(changes);
  return briefOf(check, await audit()).filter((found) => !found.startsWith("info"));
}
