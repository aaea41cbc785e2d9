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
    /(?<!(?:implementation|development|feature|progress|task) )check ?list(?! for this)|definition of done|criteria|\btest scenarios\W*$|(?:success|quality) (?:metrics|gates)|template|\bexamples?\b|\b(?:before|after|when|every|each)\b|\bpre-\w+|workflow|how to|^\W*(?:what|things) (?:not )?to do\W*$|\blegend\b/i,
    "checklist",
  ],
  [
    /^[^(]*\b(?:previous|prior|earlier|original|archived?|histor(?:y|ical)|superseded|old|consider|future considerations?|optional|options|ideas?|not planned|partially|thought process|rationale|research|(?<!sprint )planning|documentation phase|documented|specified|discovered|being \w+ed|targets?|files to (?:create|add|build)|benefits|context for|challenges faced|lessons learned)\b|\b\d\d?(?:\.\d)?% (?:\w+ )?complete|\b(?:analysis|review|discovery phase) complete/i,
    "unsure",
  ],
  [
    /^(?!.*\b(?:resolved|resolutions?|fixed)\b).*\b(?:known (?:issues?|bugs?|problems?)|(?:open|current|active|unresolved) (?:issues?|bugs?|problems?)|(?:known|current) limitations|(?:known|current|critical|major) gaps|(?:issues|bugs) to (?:fix|address|resolve)|tech(?:nical)? debt|blockers?)\b/i,
    "problem",
  ],
  [
    /\bnext (?:\w+ )?(?:steps?|up|tasks?|actions?|priorit(?:y|ies)|milestones?|sprint|phase|session|goals?|features?|focus|work)|\b(?:current|immediate|active|future|ongoing) tasks|\b(?:immediate|current) (?:priorities|goals|objectives|actions)|\bworking on\b|\bunder (?:way|development|construction)|\b(?:to|needs?) (?:implement|build|create|add|work)\W*$|\bneeds? to be|\bcoming (?:soon|next)|\bdoes(?:n't| not) work|\baction items|\bto be (?:built|done|implemented)|\bup next|what'?s (?:left|next)|what is (?:left|next)|left to|\bto[ -]?dos?\b|\bbacklog|^\W*follow[ -]?ups?\W*$|\bin[ -](?:progress|flight|development)|\b(?:remaining|pending|upcoming|outstanding|planned)\b|\bopen (?:items|tasks|work|questions|threads|loops)|what'?s missing|missing (?:features|functionality|components|pieces)|\bfuture (?:work|features|additions|enhancements|improvements|development|plans|phases|milestones|roadmap)|\bnot (?:yet )?(?:started|implemented|built|done|working)|\b(?:work|improvements|implementation) needed|^\W*future\b|^\W*(?:next|now|doing|open|later|blocked|waiting|left|to build|missing|queued?|future|incomplete)\W*$|[⏳🚧🔲]/iu,
    "open",
  ],
  [
    /\b(?:completed|done|shipped|finished|resolved|fixed|implemented|accomplishments|achievements)\b|\bcomplete\W*(?:$|\(|\d)|what(?:'s| is)? (?:currently )?work(?:s|ing)|^\W*works\W*$|^\W*all .{1,60} working\W*$|(?:already|been) built|working features|(?:recent|latest) (?:\w+ )?(?:changes|fixes|work|updates|additions|progress|improvements|developments|completions|implementations?)|what(?:'s| is| was) built|\b(?:existing|available|current) (?:features|functionality|capabilities)|changes made|✅/i,
    "done",
  ],
  [
    /\bcurrent (?:\w+ )?(?:focus|goals?|work|sprint|task|objective|priority)\b|\bactive (?:work|focus|task|development)\W*$|\bphase \d+ goals/i,
    "focus",
  ],
];

/** It is gone through once, whatever else its title says: "Phase 2: Approval workflow (after the beta)". */
const PART_OF_A_PLAN = /^\W*(?:(?:phase|milestone|sprint|epic) \d|next steps|implementation steps|remaining)/i;

/** What a heading, or the line above a list, says of all that stands under it. */
export const sectionOf = memoizeText((title): Section | undefined => {
  const prose = proseOf(title);
  const found = SECTIONS.filter(
    ([pattern, section]) => pattern.test(prose) && !(section === "checklist" && PART_OF_A_PLAN.test(prose)),
  ).map(([, section]) => section);
  const isMixed = found.includes("done") && (found[0] === "open" || found[0] === "problem");
  return isMixed && !/\b(?:not|to be)\b/i.test(prose) ? "unsure" : found[0];
});
