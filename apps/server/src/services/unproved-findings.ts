import type { Snapshot } from "@pilecheck/core";
import { type StoredFinding, selectWholeFindings } from "../db/finding-reads.ts";
import type { Db } from "../db/open.ts";

/** The fingerprints of findings that git proved and whose words still stand, if this audit could not read git. */
export function findUnproved(db: Db, stored: StoredFinding[], snapshot: Snapshot, now: Date): string[] {
  if (!snapshot.report.skipped.some(({ what }) => what === "git history")) return [];
  const reported = new Set(snapshot.findings.map(({ fingerprint }) => fingerprint));
  const unseen = stored.filter(({ state, fingerprint }) => state !== "fixed" && !reported.has(fingerprint));
  const pile = new Map(snapshot.texts.map(({ path, text }) => [path, text]));
  const ids = unseen.map(({ id }) => id);
  return selectWholeFindings(db, ids, now).flatMap(({ row, texts: { receipts } }) => {
    const [first] = receipts;
    const isOfPile = first?.source === "instruction" || first?.source === "note";
    const stands = isOfPile && pile.get(first.file)?.includes(first.quote.slice(...first.mark));
    return stands && receipts.some(({ source }) => source === "git") ? row.fingerprint : [];
  });
}
