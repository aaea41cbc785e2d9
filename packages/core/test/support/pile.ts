import { auditMap } from "../../src/cases/audit-map.ts";

export { auditMap, MEMORY } from "../../src/cases/audit-map.ts";

export async function reportOf(files, options?) {
  return (await auditMap(files, options)).report;
}

/** Each finding as "severity check: marked words | marked words", so that a test compares the whole list. */
export function brief({ findings }) {
  return findings.map(({ severity, check, receipts }) => {
    const marked = receipts.filter(({ source }) => source === "instruction" || source === "note");
    return `${severity} ${check}: ${marked.map(({ quote, mark }) => quote.slice(...mark)).join(" | ")}`;
  });
}

export async function findingsOf(files, options?) {
  return brief(await reportOf(files, options));
}
