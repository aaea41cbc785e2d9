import { memoizeText } from "../text/memoize-text.ts";
import { proseOf, type Status } from "./status.ts";

/**
 * "problem" is open too, but names a fault and not a task. "focus" is open only where it says what to make.
 * "checklist" is ticked afresh each time, so is never open.
 */
export type Section = Status | "problem" | "focus" | "checklist";

/** The first that fits counts. */
const SECTIONS: [RegExp, Section][] = [
  [
    /(?<!(?:implementation|development|feature|progress|task) )check ?list(?! for this)|definition of done|criteria|success (?:metrics|gates)|template|\bexamples?\b|\b(?:before|after|when|every|each)\b|\bpre-\w+|workflow|how to/i,
    "checklist",
  ],
  [
    /^[^(]*\b(?:previous|prior|earlier|original|archived?|histor(?:y|ical)|superseded|old|consider|optional|options|ideas?|not planned|partially|thought process|rationale|research|(?<!sprint )planning|documentation phase|documented|specified|discovered|being \w+ed|targets?|benefits)\b|\b\d\d?(?:\.\d)?% (?:\w+ )?complete|\b(?:analysis|review|discovery phase) complete/i,
    "unsure",
  ],
  [
    /^(?!.*\b(?:resolved|fixed)\b).*\b(?:known (?:issues?|bugs?|problems?)|(?:open|current|active) (?:issues?|bugs?)|tech(?:nical)? debt|blockers?)\b/i,
    "problem",
  ],
  [
    /\bnext (?:\w+ )?(?:steps?|up|tasks?|actions?|priorities|milestones?|sprint|phase|session)|\b(?:current|immediate|active) tasks|\bimmediate priorities|\baction items|\bto be (?:built|done|implemented)|\bup next|what'?s (?:left|next)|what is (?:left|next)|left to|\bto[ -]?dos?\b|\bbacklog|\bin[ -](?:progress|flight|development)|\b(?:remaining|pending|upcoming|outstanding|planned)\b|\bopen (?:items|tasks|work|questions|threads|loops)|what'?s missing|missing features|\bfuture (?:work|features|additions|enhancements|development|plans)|\bnot (?:yet )?(?:started|implemented|built|done|working)|\b(?:work|improvements|implementation) needed|^\W*(?:next|now|doing|open|later|blocked|waiting|left|to build)\W*$|[⏳🚧🔲]/iu,
    "open",
  ],
  [
    /\b(?:completed|done|shipped|finished|resolved|fixed|implemented|accomplishments|achievements)\b|\bcomplete\W*(?:$|\(|\d)|what(?:'s| is)? (?:currently )?work(?:s|ing)|^\W*works\W*$|(?:already|been) built|working features|(?:recent|latest) (?:changes|fixes|work|updates|additions)|changes made|✅/i,
    "done",
  ],
  [/\bcurrent (?:\w+ )?(?:focus|goals?|work|sprint)\b|\bphase \d+ goals/i, "focus"],
];

/** What a heading, or the line above a list, says of all that stands under it. */
export const sectionOf = memoizeText((title): Section | undefined => {
  const prose = proseOf(title);
  const found = SECTIONS.filter(([pattern]) => pattern.test(prose)).map(([, section]) => section);
  const isMixed = found.includes("done") && (found[0] === "open" || found[0] === "problem");
  return isMixed && !/\b(?:not|to be)\b/i.test(prose) ? "unsure" : found[0];
});
