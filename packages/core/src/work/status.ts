import { withoutCode } from "../parse/inline.ts";
import { Pattern } from "../text/pattern.ts";
import { labelsIn } from "./labels.ts";

/** "unsure" is work that is partly done, undone, promised or dropped: it is neither, whatever stands above it. */
export type Status = "done" | "open" | "unsure";

export const DONE_WORDS =
  "done|completed?|finished|shipped|fixed|resolved|closed|merged|landed|released|deployed|implemented|delivered|verified";
const OPEN_WORDS =
  "pending|in[ -]progress|in flight|under ?way|to-?do|wip|planned|not (?:yet )?(?:started|implemented|built|done|fixed)(?: yet)?|blocked|still open|in planning|in development|to be (?:developed|implemented|built|created|added|done)|coming soon|remaining|outstanding";
const PAST_VERBS =
  "added|built|created|wrote|installed|configured|integrated|migrated|removed|deleted|refactored|upgraded|launched|replaced";

const DONE_SIGN = /[✅✔✓☑]/u;
const OPEN_SIGN = /[⏳🚧🔄⬜☐🔲🔜⭕]/u;

/** Where a word is a verdict on the line, and not part of its sentence: "X: done", "(complete)", "X is fixed." */
const AFTER = String.raw`(?= *(?:$|[^\p{L}\d\s'/-]|[-–—] |\d|(?:on|in|and|as|by|with|via|last|yesterday|today|successfully)\b))`;
const DONE_VERDICT = new Pattern(String.raw`(?<![\w-])(?<!\bto )(?:${DONE_WORDS})\b${AFTER}`, "iu");
const DONE_OPENING = new Pattern(
  String.raw`^[^\p{L}]*(?:(?:we|i|have|also|successfully|finally|just) +)*(?!complete\b|built (?:for|with|on)\b)(?:${DONE_WORDS}|${PAST_VERBS})(?![\w-])`,
  "iu",
);
const DONE_AFTER_KEY = /^[^:]{1,50}: *(?:successfully )?(?:implemented|added|created|fixed|resolved|completed) /i;
const OPEN_VERDICT = new Pattern(
  [
    String.raw`(?:^[^\p{L}]*|[-–—:(|#[←→✅][^\p{L}\d]{0,4}|\b(?:is|are|still|remains?) +|\d +)(?:${OPEN_WORDS})\b(?:${AFTER}|(?= (?:but|for) ))`,
    String.raw`^[^\p{L}]*(?:(?:(?:still|currently) +)?(?:needs? to|working on)\b|next(?: up| phase| milestone| task| step| action| pr)?:|no [^.,;:]{1,60} yet\W*$)`,
    String.raw`^(?:we|i)(?:'re|'m| are| am) (?:currently |now |still )?(?:building|implementing|adding|working on)\b`,
    String.raw`(?:(?:tion|ment|ing|work|setup|tests) (?:pending|in progress)| (?:needs?|has yet) (?:implement\w+|to be (?:built|added|implemented|written|done)))\W*$`,
    String.raw`[-–—:(|] *next *(?:$|[(|)])|\|[^\p{L}\d]{1,4}open *\|`,
  ].join("|"),
  "iu",
);

const WENT_LIVE = /\b(?:(?:is|went) (?:now )?live|went out)\b(?! of)/i;

const UNSURE = new RegExp(
  [
    String.raw`\b(?:partial(?:ly)?|partly|mostly|almost|near(?:ly)?(?= (?:complete|done|finished))|nearly|nearing|half|re-?opened|reverted|rolled back|regress(?:ed|ion)|cancell?ed|won'?t|abandoned|superseded|out of scope|starting|ongoing|began|begun|awaiting|deferred|shelved|paused|on hold|carried ?(?:forward|over)|dismissed|planning complete|unblock(?:ed|s)|attempted)\b`,
    String.raw`(?:\b(?:not|never|be|when|once|until|after|before|if|unless|nothing)|n't) +(?:[\w#.-]+ +){0,4}(?:${DONE_WORDS})\b`,
    String.raw`\b\d+ tasks? (?:documented|migrated|planned|defined)\b|\bready for [\w ]{0,40}implementation|\bknown (?:debt|issue|gap)`,
    String.raw`^[^a-z]*(?:(?:created|opened|filed) (?:task|ticket|issue|#\d)|added (?:an? )?decision (?:about|on|to|for) )`,
    String.raw`⏸|\b(?:will|would|going to)\b|\b\d\d?% +(?:done|complet(?:e|ion)|\([^()]{0,60}complete)|\b(\d+)(?:/| of )(?!\1\b)\d+ (?:\w+ )?(?:done|complete)`,
  ].join("|"),
  "i",
);

/** Writing work down does not do it: "Created SHOP-7 for coupons". */
const FILING =
  /^\P{L}*(?:[Cc]reated?|[Aa]dded|[Oo]pened|[Ff]iled) [A-Z]{1,10}-?\d{1,6}[a-z]?(?: for | (?:task|ticket)\b|:.{1,80} task\W*$)/u;

/** Of a numbered piece of work, this says that it is in hand. Of anything else, it says as often that it is in use. */
const ACTIVE = /[-–—:(|] *active *(?:$|[(|)])/i;

/** The line without what is code or markup, where a word of status would be only a name. */
export function proseOf(text: string): string {
  return withoutCode(text).replace(/[*_]|"[^"\n]{1,80}"/g, "");
}

/** What the words themselves say of the work that they name. */
export function statusIn(text: string): Status | undefined {
  const prose = proseOf(text);
  const isOpen =
    OPEN_SIGN.test(prose) || OPEN_VERDICT.test(prose) || (ACTIVE.test(prose) && labelsIn(prose).length > 0);
  const isTicked = DONE_SIGN.test(prose) || /^~~.*~~|^\[x\]/i.test(prose);
  const isDone =
    isTicked ||
    DONE_OPENING.test(prose) ||
    DONE_AFTER_KEY.test(prose) ||
    DONE_VERDICT.test(isOpen ? prose.replace(OPEN_VERDICT.for(prose), "") : prose) ||
    WENT_LIVE.test(prose);
  if (isOpen) return isDone ? "unsure" : "open";
  if (UNSURE.test(prose) || FILING.test(prose) || (isDone && /\bshould\b/i.test(prose))) return "unsure";
  return isDone ? "done" : undefined;
}
