import type { TidyStep } from "@pilecheck/prompts/tidy";
import type { Facts } from "../checks/check.ts";
import { unique } from "../collections.ts";
import type { Entry } from "../edits/entries.ts";
import { maskSecrets } from "../text/secrets.ts";
import { overlaps } from "../text/span.ts";
import { oneLine, shorten } from "../text/wording.ts";
import type { Suggestion } from "./advice.ts";
import { relicsIn } from "./archaeology.ts";
import { isLoadedWith } from "./proven-culls.ts";
import { rewriteFault } from "./rewrite-gate.ts";
import { textOf } from "./scan.ts";

export type Passage = Pick<Entry, "file" | "start" | "end">;

/** Fewer characters are found anywhere. */
const MIN_COVER_LENGTH = 12;

export function reasonIn({ reason }: TidyStep): string {
  return shorten(maskSecrets(reason), 300);
}

function coverOf({ coveredIn, coveredBy }: TidyStep, passage: Passage, { files }: Facts): Suggestion["cover"] {
  const file = files.find(({ path }) => path === coveredIn);
  const quote = coveredBy.trim();
  if (!file || quote.length < MIN_COVER_LENGTH || maskSecrets(quote) !== quote || !isLoadedWith(file, passage.file))
    return null;
  const start = file.text.indexOf(quote);
  const isItself = file === passage.file && overlaps(passage, { start, end: start + quote.length });
  return start === -1 || isItself ? null : { file: file.path, quote };
}

/** Each sentence that told history, whole, since a bare number would mean nothing in a commit message. */
function historyIn(text: string): string[] {
  const sentences = text.split(/(?<=[.!?])\s+|\n\s*[-*+] /).map((one) => oneLine(one).replace(/^[-*+] /, ""));
  return unique(sentences.filter((sentence) => relicsIn(sentence).length > 0));
}

/** What a model's step would do to the passage, or why it is not accepted. */
export function checkStep(step: TidyStep, passage: Passage, facts: Facts): Suggestion | string {
  const { action, rung, mechanism } = step;
  const before = textOf(passage);
  const text = step.text.replace(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd();
  const reason = reasonIn(step);
  if (reason === "") return "it gives no reason";
  const base = { file: passage.file.path, before, after: "", via: "model", rung, reason } as const;
  const bare = { ...base, evidence: null, draft: null, dropped: [], cover: null };
  if (action === "compact" || action === "clarify") {
    const fault = rewriteFault(before, text, facts.config.pinnedStrings);
    return fault ?? { ...bare, operation: action, after: text, dropped: historyIn(before) };
  }
  const pinned = facts.config.pinnedStrings.find((string) => before.includes(string));
  if (pinned) return `it loses "${pinned}"`;
  if (action === "promote") {
    if (mechanism.trim() === "" || text === "") return "it names and drafts nothing to replace the entry";
    return { ...bare, operation: "promote", rung: "automate", draft: { name: shorten(mechanism, 120), text } };
  }
  if (rung === "keep" || rung === "automate") return "no rung of the ladder lets it be deleted";
  if (rung !== "covered") return { ...bare, operation: "cull" };
  const cover = coverOf(step, passage, facts);
  if (!cover) return "the words that are said to cover it are not loaded with it";
  return { ...bare, operation: "cull", cover, evidence: `${cover.file}: ${cover.quote}` };
}
