import { blank } from "../../text/span.ts";
import { anyOf } from "../words.ts";
import { FOREIGN } from "./languages.ts";

/**
 * What a statement is about. Only "current" speaks of how things are; an "event" tells of a change that was made,
 * and an "aside" is history, a plan, an example or a rule with a condition.
 */
export type Standing = "current" | "event" | "aside";

/** Cues in what a statement stands under: headings, parent items, the sentence before its list, its file's name. */
const ASIDE_CONTEXT = anyOf(
  [
    "previous(?:ly)?|old|legacy|before(?=\\W*$| *\\()|initial(?:ly)?(?! (?:setup|install\\w*|configuration))|original(?:ly)?|former(?:ly)?|deprecated|obsolete",
    "superseded|removed features|archived?|root cause|symptoms?|troubleshooting|investigation|(?:problems?(?: solved)?|errors?|(?<!static )analysis|audit)(?=\\W*$|:)",
    "plans?|planned|planning|future|roadmap|next steps?|todos?|propos(?:ed(?! solution)|als?)|upcoming|ideas?|backlog|later|potential",
    "left to build|remaining|follow-?ups?|why [\\w .]+(?=\\?)|recommendations?|nice to have|wishlist|out of scope|target (?:state|architecture|(?:tech )?stack)",
    "examples?|e\\.g\\.?|samples?|templates?|alternatives?|alternatively|options?(?: \\w)?(?=\\W*$|:)|considered|comparisons?",
    "vs\\.?|versus|research|competitors?|rejected|bad|wrong|incorrect|anti-?patterns?|pros|cons|if|unless|fallback|upstream",
  ].join("|"),
);

const EVENT_CONTEXT = anyOf(
  "history|historical|change ?log|recent(?:ly)?|evolution|sessions? (?:\\d+|log|notes|summary)|journal|migrations? (?:from|to|notes|status|summary|complete\\w*)|fix(?:es|ed)|resolved|accomplishments|achievements|(?<!(?:expected|acceptable) (?:test )?)results|commits(?= *\\()|release notes|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* ?(?:\\d\\d? )?20\\d\\d|20\\d\\d[ -]\\d\\d(?:[ -]\\d\\d)?",
);

/** Cues in its own words. */
const ASIDE = anyOf(
  [
    "if|unless|except|until|whichever|either|alternatively|otherwise|fallback|falls? back|only (?:for|in|on|when|with|during)",
    "will(?! not| never)|would|could|might|may|maybe|consider(?:ed|ing)?|evaluat(?:e|ing)|planned|plan(?:ning)? to|future|todo|tbd",
    "proposed|eventually|old|older|obsolete|outdated|historical(?:ly)?|temporar(?:y|ily)|for now",
    "(?:in|on|for|during) (?:this|the current|my) (?:worktree|session|branch|task|pr|run|conversation)|current task|right now",
  ].join("|"),
);

const EVENT = anyOf(
  "was|were|had|used to|previous(?:ly)?|formerly|originally|initially|legacy|(?:up|down)grad(?:e|ed|ing)|bumped|migrat(?:ed|ing)|switched|replaced|removed|reverted|(?:changed|increased|reduced|raised|lowered|moved|updated)(?= .*\\b(?:from|to)\\b)",
);

const OPENS_IN_THE_PAST =
  /^\W*(?:(?:we|i|successfully) +)?(?!(?:need|embed|speed|seed|feed|shared|required|preferred|pinned|based|advanced|automated|hosted|deployed|recommended|supported|allowed|protected|used|decided|agreed|opted|adopted)\b)[a-z]{2,}ed +(?![ :]|\w+ +(?:is|are|must|should) )/i;

/** "Failed jobs are retried" opens with an adjective. */
const OPENS_WITH_A_KIND =
  /^\W*(?:generated|failed|uploaded|cached|deleted|expired|signed|compiled|exported|scheduled|stored|queued|authenticated|nested|unused|published|translated) +(?:[\w-]+ +){1,3}(?:are|must|should|live|go|expire)\b/i;

export function standingOfContext(text: string): Standing {
  if (ASIDE_CONTEXT.test(text) || FOREIGN.aside.test(text)) return "aside";
  return EVENT_CONTEXT.test(text) || FOREIGN.event.test(text) ? "event" : "current";
}

export function standingOfWords(text: string): Standing {
  if (ASIDE.test(text) || FOREIGN.aside.test(text) || /\?\W{0,4}$/.test(text)) return "aside";
  if (FOREIGN.event.test(text) || FOREIGN.removed.test(text)) return "event";
  return EVENT.test(text) || (OPENS_IN_THE_PAST.test(text) && !OPENS_WITH_A_KIND.test(text)) ? "event" : "current";
}

const EARLIER_VALUE = /\((?:was|previously|formerly|(?:up|down|\w+ed) from) [^()\d]{0,20}\d[^()]*\)/gi;

/** A cue in brackets qualifies only the words that the brackets follow, and the rest of the sentence stands. */
export function withoutAsides(sentence: string): string {
  if (!sentence.includes("(")) return sentence;
  const text = sentence.replace(EARLIER_VALUE, (words) => " ".repeat(words.length));
  const asides = [...text.matchAll(/\([^()]*\)/g)]
    .filter(([words]) => standingOfWords(words) !== "current")
    .map(({ index, 0: words }) => ({ start: text.lastIndexOf(",", index) + 1, end: index + words.length }));
  return asides.some(({ start }) => start === 0) ? text : blank(text, asides);
}

export function weakest(standings: readonly Standing[]): Standing {
  return standings.includes("aside") ? "aside" : standings.includes("event") ? "event" : "current";
}
