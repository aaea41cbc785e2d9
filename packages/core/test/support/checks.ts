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
