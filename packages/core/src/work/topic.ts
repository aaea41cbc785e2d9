import { mayEndInVerb } from "../parse/english.ts";
import { withoutCode } from "../parse/inline.ts";
import { isNumber, stem, stemSet, wordsIn } from "../similarity/terms.ts";
import { blank } from "../text/span.ts";
import { labelsIn } from "./labels.ts";
import { termsIn } from "./terms.ts";

/** Building a thing, testing it and documenting it are three pieces of work. */
const ACTIVITIES = {
  build:
    "implement implemented add create build built develop write wrote set setup install configure integrate enable wire scaffold establish initialize introduce",
  fix: "fix resolve debug repair restore address correct",
  remove: "remove delete drop prune",
  test: "test verify validate check confirm run",
  plan: `design plan research evaluate investigate explore draft define consider decide select choose chose
    identify learn learned found discover study discuss propose`,
  improve: "improve enhance optimize refine extend expand polish refactor update upgrade tune harden",
  migrate: "migrate move port convert switch replace",
  document: "document documented",
  release: "deploy release publish launch",
  watch: "monitor review continue maintain keep ensure watch use follow remember",
};

export type Activity = keyof typeof ACTIVITIES;

const ACTIVITY_OF = new Map(
  Object.entries(ACTIVITIES).flatMap(([activity, verbs]) =>
    [...stemSet(verbs)].map((verb) => [verb, activity as Activity] as const),
  ),
);

/** They tell how the work stands, and not what it is. */
const FILLER = stemSet(`
  done complete finish ship shipped merged landed closed resolved fixed pending progress flight todo wip started
  yet still need needed status overall current next active blocked implement implementation add create build built
  functionality feature support new proper full fully comprehensive working work best approach ticket issue pr
  yesterday today last week live went written start`);

/** Work that every feature brings with it, and so is never finished once for all. */
const RECURRING = stemSet(`
  error handling logging log test unit integration e2e end documentation doc readme performance optimization security
  validation ui ux user code update improve coverage suite case edge monitoring bug fix review cleanup manual automated
  retry mechanism fallback scenario pass loading state message`);

/** Every project has these, so they do little to tell one piece of work from another. */
const COMMONPLACE = stemSet(`
  interface api endpoint component page system management data database schema model service project structure setup
  configuration config file basic core main app application frontend backend server client design responsive mobile type
  deployment production environment development script logic flow input form controller rest crud layer module rule domain`);

/** Short forms, each with the word that it is compared as. */
const LONG_FORMS = new Map(
  Object.entries({
    auth: "authentication",
    config: "configuration",
    db: "database",
    doc: "documentation",
    env: "environment",
  }).map(([short, long]) => [short, stem(long)]),
);

export function isRecurring(term: string): boolean {
  return RECURRING.has(term) || isNumber(term);
}

export function isTelling(term: string): boolean {
  return !COMMONPLACE.has(term) && !isRecurring(term);
}

export interface Topic {
  activity: Activity | undefined;
  /** Without what stands in brackets, or gives a reason or a place. */
  terms: Set<string>;
  /** With it. */
  allTerms: Set<string>;
  /** The few words that open it as a title, as in "**Gift wrapping**: paper and a card". */
  head: Set<string>;
  /** The function or class that is to be built, as in "Implement `Engine.start()`". */
  symbol: string | undefined;
  /** The first identifier or file that it names, in lower case and without separators. */
  name: string | undefined;
}

/** The number of a heading or a row, the word "planned", a link's target, an address and a date. */
const NOISE =
  /^[^\p{L}\d]{0,6}\d{1,3}(?:\.\d{1,2})*(?:\.| +\||(?<=\.\d\d?) )|\b[Pp]lanned\b|\bPLANNED\b|\]\([^)\s]{1,300}\)|https?:\/\/\S+|\b20\d\d-\d\d-\d\d(?:[ T][\d:]+)?/gu;
/** Brackets, a reason, a place, and what follows the verdict of a sentence: "X shipped on Monday and is well liked". */
const ASIDE =
  /(?<=\w )(?:shipped|is live|went live|was (?:fixed|released|deployed)) (?:on|in|last|and)\b.*|\([^()]{0,200}\)|\s(?:because|since|so that|based on|in order to|see)\s.*|\sin `[^`]*\/[^`]*`/gi;

function activityIn(text: string): { activity: Activity; verbs: string[] } | undefined {
  const words = wordsIn(withoutCode(text)).filter(
    (word) =>
      !isNumber(word) && !/^(?:we|i|re|are|am|currently|have|also|successfully|needs?|to|todo|still)$/.test(word),
  );
  const [first = "", joint, second = ""] = words.map(stem);
  const activity = ACTIVITY_OF.get(first);
  // "Configuration page" opens with a noun, which is part of what it is about. "Initial" only shares a verb's stem.
  if (!activity || /(?:^initial|ion|(?<!^imple|^docu)ment|[^s]s)$/.test(words[0] ?? "")) return undefined;
  const other = joint === "and" ? ACTIVITY_OF.get(second) : undefined;
  return other
    ? { activity: activity === "build" || activity === "plan" ? other : activity, verbs: [first, second] }
    : { activity, verbs: [first] };
}

function closingActivityIn(text: string): ReturnType<typeof activityIn> {
  const last = wordsIn(text.replace(ASIDE, " ")).findLast((word) => word !== "completed" && word !== "complete");
  return mayEndInVerb(text) ? activityIn(last ?? "") : undefined;
}

const SYMBOL =
  /^\W*(?:implement|create|build|built|write|wrote)\w* +(?:the +)?`(?:\w+\.)*(\w*(?:[a-z][A-Z]|_)\w+)[`(]/i;
const NAME = /\b[A-Za-z][a-z]{2,}(?:[A-Z][a-z]{2,})+\b|\b[\w-]{3,}(?=\.(?:md|[jt]sx?|py|go|rs|json|ya?ml)\b)/;
const HEAD = /^[^\p{L}]*(\p{L}[^:|]{1,60}?)(?::| [-–—] | \|)/u;
/** A question, or work that is only written down. */
const ON_PAPER = /(?:\?|\b(?:specified|documented|outlined))\W*$/i;
const MENDED = /\b(?:issues?|bugs?|errors?) +(?:fixed|resolved)\b/i;
const DENIED_ASIDE = /\([^()]{0,100}\b(?:not|no|except|without|optional|later|needs?)\b[^()]{0,100}\)/gi;

/** In "built, and ready for testing", the testing is still to come. */
export function withoutPromise(text: string): string {
  return text.replace(/\bready for [^.;|]{1,80}/gi, " ");
}

export function squashed(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, "");
}

export function topicOf(text: string): Topic {
  const whole = withoutPromise(blank(text, labelsIn(text)))
    .replace(NOISE, " ")
    .replace(DENIED_ASIDE, " ");
  const [, key = "", rest = ""] = /^([^:]{1,40}):(.*)/s.exec(whole) ?? [];
  const opening = activityIn(whole);
  const afterKey = opening ? undefined : activityIn(rest);
  // In "Cleanup: remove the old handlers", the one word before the colon is only a category.
  const words = afterKey && wordsIn(key).length === 1 ? rest : whole;
  const implied = ON_PAPER.test(text) ? "plan" : MENDED.test(text) ? "fix" : undefined;
  const { activity = implied, verbs = [] } = opening ?? afterKey ?? closingActivityIn(whole) ?? {};
  const meaningful = (part: string): Set<string> =>
    new Set(
      termsIn(part)
        .filter((term) => !FILLER.has(term) && !verbs.includes(term))
        .map((term) => LONG_FORMS.get(term) ?? term),
    );
  const plain = words.replace(ASIDE, " ");
  const [, head = ""] = HEAD.exec(plain) ?? [];
  const symbol = SYMBOL.exec(text)?.[1];
  return {
    activity,
    terms: meaningful(plain),
    allTerms: meaningful(whole),
    head: meaningful(head),
    symbol: symbol && /[a-z][A-Z]|_/.test(symbol) ? symbol : undefined,
    name: squashed(NAME.exec(head.includes(" ") ? head : plain)?.[0] ?? "") || undefined,
  };
}
