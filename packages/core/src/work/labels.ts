import type { PileFile } from "../pile/pile.ts";
import { allMatches } from "../text/matches.ts";
import type { Span } from "../text/span.ts";

/** What a piece of work is called by: "#41", "TASK-007", "Phase 2". A range, such as "Phases 2–5", has several keys. */
export interface Label extends Span {
  keys: string[];
  /** A ticket is one thing in the whole project, while many plans may each have a "Phase 2". */
  isTicket: boolean;
}

const ORDINAL =
  /\b(phase|step|stage|milestone|sprint|task|story|epic|block|wave)(s?) +(\d{1,3}(?:\.\d{1,2}){0,2}[a-z]?|[b-h]\b|a(?= *(?:[:(*]|$)))(?:(?:[-–]| to )(\d{1,2}))?(?![\w%]|\.\d)/gi;
/** "M3: Supplier portal", "T4 - Coupons". Without a title after it, it is as likely a processor. */
const SHORT_FORM = /(?<![\w/.-])([MT])(\d\d?)(?=\**(?::| [-–—(]))/g;
const TICKET =
  /(?<![\w&/-])(?:(#)(\d{1,6})|([A-Z]{2,10}(?:-[A-Z]{2,6})?|[A-Z](?=\d{3}))[-_]?(\d{1,6}(?:\.\d{1,2})?)|(v\d+\.\d+)-(\d{1,2}))(?![\w/]|[.-][a-zA-Z\d])/g;

/** Standards, formats and products, which are written like tickets. */
const NOT_A_TRACKER =
  /^(?:UTF|ISO|SHA|MD|AES|RSA|RFC|HTTP|TLS|SSL|ES|GPT|IPV|CVE|PEP|WCAG|ERC|EIP|BIP|COVID|HS|RS|EC|MP|CSS|HTML|UTC|GMT|ARM|AMD|BASE|FP|INT|ESP|STM|BM|GPL|IEEE|TS|ADR|API|[HPV])$/;
const MAX_RANGE = 12;

function range(from: string, to: string | undefined): string[] {
  const length = Number(to) - Number(from) + 1;
  return length > 1 && length <= MAX_RANGE ? Array.from({ length }, (_, at) => `${Number(from) + at}`) : [from];
}

function tickets(text: string): Label[] {
  return allMatches(text, TICKET).flatMap(({ 0: words, index: start, ...groups }) => {
    const [tracker = "", number = ""] = [1, 2, 3, 4, 5, 6].flatMap((at) => groups[at] ?? []);
    // Without a hyphen, few digits make a product and many a part number.
    const isGlued = /^[A-Z]+(?:\d\d?|\d{5,})$/.test(words);
    if (NOT_A_TRACKER.test(tracker) || isGlued) return [];
    return { start, end: start + words.length, keys: [`${tracker} ${number.replace(/^0+\B/, "")}`], isTicket: true };
  });
}

export function labelsIn(text: string): Label[] {
  if (!/\d/.test(text)) return [];
  const ordinals = allMatches(text, ORDINAL).map(
    ({ 0: words, 1: noun = "", 3: from = "", 4: to, index: start }): Label => ({
      start,
      end: start + words.length,
      keys: range(from, to).map((number) => `${noun} ${number}`.toLowerCase()),
      isTicket: false,
    }),
  );
  const short = allMatches(text, SHORT_FORM).map(
    ({ 0: words, 1: letter, 2: number, index: start }): Label => ({
      start,
      end: start + words.length,
      keys: [`${letter === "M" ? "milestone" : "task"} ${number}`],
      isTicket: false,
    }),
  );
  return [...ordinals, ...short, ...tickets(text)].sort((a, b) => a.start - b.start);
}

/** "SHOP-12-coupons.md", or "plan-SHOP-12.md". */
const TICKET_IN_NAME = /(?:^|\/)(?:[a-z]+[-_]){0,2}((?:[A-Z]{2,10}[-_]?){1,2}\d+)[^/]*$/;

/** The ticket that a file is named after. */
export function ticketOfFile({ path }: PileFile): string | undefined {
  return labelsIn(TICKET_IN_NAME.exec(path)?.[1] ?? "")[0]?.keys[0];
}

/** A file that is named after a ticket, and speaks of that piece of work alone. */
export function isTaskFile({ path }: PileFile): boolean {
  return TICKET_IN_NAME.test(path);
}
