import { oneLine } from "../text/wording.ts";

/** "open" takes back an earlier verdict and gives no other. */
export const VERDICTS = ["confirmed", "refuted", "open"] as const;

/** What a person has settled. */
export interface Ruling {
  claim: string;
  /** The words of the claim that were in dispute. Null when the verdict is on all of it. */
  about: string | null;
  /** The folder of the project that it speaks for, "" being all of it. */
  folder: string;
  verdict: (typeof VERDICTS)[number];
  evidence: string;
}

export interface LedgerEntry extends Ruling {
  id: string;
  at: string;
  /** The id of the entry that it replaces. */
  corrects: string | null;
}

/** Without markup, case and punctuation, but for what belongs to a name or a number. */
export function plainWords(text: string): string {
  return oneLine(text.toLowerCase().replace(/[`*_"|,;:!()[\]]|\.(?![\p{L}\d])/gu, " "));
}

/** Of entries, oldest first, those that no later one corrects or says again. */
export function inForce<Entry extends LedgerEntry>(entries: readonly Entry[]): Entry[] {
  const keyOf = ({ folder, claim, about }: Entry): string => JSON.stringify([folder, plainWords(claim), about]);
  const corrected = new Set(entries.map(({ corrects }) => corrects));
  const latest = new Map(entries.map((entry) => [keyOf(entry), entry]));
  const whole = (entry: Entry): Entry => latest.get(keyOf({ ...entry, about: null })) ?? entry;
  return entries.filter(
    (entry, at) =>
      entry.verdict !== "open" &&
      !corrected.has(entry.id) &&
      latest.get(keyOf(entry)) === entry &&
      !entries.includes(whole(entry), at + 1),
  );
}
