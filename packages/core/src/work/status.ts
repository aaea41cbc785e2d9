import { withoutCode } from "../parse/inline.ts";
import { Pattern } from "../text/pattern.ts";

/** "unsure" is work that is partly done, undone, promised or dropped: it is neither, whatever stands above it. */
export type Status = "done" | "open" | "unsure";

export const DONE_WORDS =
  "done|completed?|finished|shipped|fixed|resolved|closed|merged|landed|released|deployed|implemented|delivered|verified";
const OPEN_WORDS =
  "pending|in[ -]progress|in flight|under ?way|to-?do|wip|planned|not (?:yet )?(?:started|implemented|built|done|fixed)(?: yet)?|blocked|still open";
const PAST_VERBS =
  "added|built|created|wrote|installed|configured|integrated|migrated|removed|deleted|refactored|upgraded|launched";

const DONE_SIGN = /[✅✔✓☑]/u;
const OPEN_SIGN = /[⏳🚧🔄⬜☐🔲🔜]/u;

/** Where a word is a verdict on the line, and not part of its sentence: "X: done", "(complete)", "X is fixed." */
const AFTER = String.raw`(?= *(?:$|[^\p{L}\d\s'/-]|[-–—] |\d|(?:on|in|and|as|by|with|via|last|yesterday|today|successfully)\b))`;
const DONE_VERDICT = new Pattern(String.raw`(?<![\w-])(?<!\bto )(?:${DONE_WORDS})\b${AFTER}`, "iu");
const DONE_OPENING = new Pattern(
  String.raw`^[^\p{L}]*(?:(?:we|i|have|also|successfully|finally|just) +)*(?!complete\b|built (?:for|with|on)\b)(?:${DONE_WORDS}|${PAST_VERBS})(?![\w-])`,
  "iu",
);
const OPEN_VERDICT = new Pattern(
  String.raw`(?:^[^\p{L}]*|[-–—:(|[←→] *|\b(?:is|are|still|remains?) +|\d +)(?:${OPEN_WORDS})\b${AFTER}|^[^\p{L}]*(?:(?:still +)?(?:needs? to|working on)\b|next(?: up)?:|no [^.,;:]{1,60} yet\W*$)|(?:(?:tion|ment|ing|work|setup|tests) (?:pending|in progress)| needs? (?:implement\w+|to be (?:built|added|implemented)))\W*$|[-–—:(|] *active *(?:$|[(|)])`,
  "iu",
);

const WENT_LIVE = /\b(?:(?:is|went) (?:now )?live|went out)\b(?! of)/i;

const UNSURE = new RegExp(
  [
    String.raw`\b(?:partial(?:ly)?|partly|mostly|almost|nearly|half|re-?opened|reverted|rolled back|regress(?:ed|ion)|cancell?ed|won'?t|abandoned|superseded|out of scope|starting|deferred)\b`,
    String.raw`(?:\b(?:not|never|be|when|once|until|after|before|if|unless|nothing)|n't) +(?:[\w#.-]+ +){0,4}(?:${DONE_WORDS})\b`,
    String.raw`\b\d+ tasks? (?:documented|migrated|planned|defined)\b`,
    String.raw`\b(?:will|would|going to)\b|\b\d\d?% +(?:done|complete)`,
  ].join("|"),
  "i",
);

/** The line without what is code or markup, where a word of status would be only a name. */
export function proseOf(text: string): string {
  return withoutCode(text).replace(/[*_]|"[^"\n]{1,80}"/g, "");
}

/** What the words themselves say of the work that they name. */
export function statusIn(text: string): Status | undefined {
  const prose = proseOf(text);
  const isOpen = OPEN_SIGN.test(prose) || OPEN_VERDICT.test(prose);
  const isTicked = DONE_SIGN.test(prose) || /^~~.*~~/.test(prose);
  const isDone =
    isTicked ||
    DONE_OPENING.test(prose) ||
    DONE_VERDICT.test(prose.replace(OPEN_VERDICT.for(prose), "")) ||
    WENT_LIVE.test(prose);
  if (isOpen) return isDone ? "unsure" : "open";
  if (UNSURE.test(prose) || (isDone && /\bshould\b/i.test(prose))) return "unsure";
  return isDone ? "done" : undefined;
}

/** "problem" is open too, but names a fault and not a task. "checklist" is ticked afresh each time, so is never open. */
export type Section = Status | "problem" | "checklist";

const SECTIONS: [RegExp, Section][] = [
  [
    /check ?list|definition of done|criteria|template|\bexamples?\b|\b(?:before|after|when|every|each)\b|\bpre-\w+|workflow|how to|next milestone/i,
    "checklist",
  ],
  [
    /\b(?:previous|prior|earlier|original|archived?|histor(?:y|ical)|superseded|old|consider|optional|ideas?|not planned|partially|thought process|rationale|research|planning|documentation phase)\b/i,
    "unsure",
  ],
  [
    /^(?!.*\b(?:resolved|fixed)\b).*\b(?:known (?:issues?|bugs?|problems?)|(?:open|current) (?:issues?|bugs?)|tech(?:nical)? debt|blockers?)\b/i,
    "problem",
  ],
  [
    /\bnext (?:\w+ )?(?:steps?|up|tasks?|actions?|priorities)|\b(?:current|immediate|active) tasks|\baction items|\bto be (?:built|done|implemented)|\bup next|what'?s (?:left|next)|left to|\bto[ -]?dos?\b|\bbacklog|\bin[ -](?:progress|flight)|\b(?:remaining|pending|upcoming|outstanding|planned)\b|\bopen (?:items|tasks|work|questions|threads|loops)|what'?s missing|missing features|\bfuture (?:work|features|additions|enhancements)|\bnot (?:yet )?(?:started|implemented|built|done)|^\W*(?:next|now|doing|open|later|blocked|waiting)\W*$/i,
    "open",
  ],
  [
    /\b(?:completed|done|shipped|finished|resolved|fixed|implemented|accomplishments|achievements)\b|\bcomplete\W*$|what(?:'s)? work(?:s|ing)|(?:already|been) built|working features|recent (?:changes|fixes|work|updates|additions)|✅/i,
    "done",
  ],
];

/** What a heading, or the line above a list, says of all that stands under it. */
export function sectionOf(title: string): Section | undefined {
  const prose = proseOf(title);
  const found = SECTIONS.filter(([pattern]) => pattern.test(prose)).map(([, section]) => section);
  const isMixed = found.includes("done") && (found[0] === "open" || found[0] === "problem") && !/\bnot\b/i.test(prose);
  return isMixed ? "unsure" : found[0];
}
