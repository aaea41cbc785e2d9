import { part } from "../../claims/phrases.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import type { Passage } from "../scope/passages.ts";
import { type Action, ASKING, actionOf, UNASKED } from "./actions.ts";
import { entryOf, type Verdict } from "./verdicts.ts";

/** How a sentence stands to its action. A "lack", such as "No comments", may be a ban or may tell what is missing. */
type Force = "order" | "leave" | "ban" | "caution" | "waiver" | "option" | "lack";

export interface Order extends Action {
  force: Force;
  /** The words that give it, in the passage's text. */
  words: Words;
  /** No word marks it as an order, so it is one only if it opens with a verb. */
  isBare: boolean;
  /** The word by which a list or a table gives it. */
  verdict?: Verdict;
}

const NOT = "(?: +not| +never|n't)";
const MUST = "(?:must|should|shall)";
const FINE = "(?:(?:perfectly|totally) +)?(?:fine|ok|okay|allowed|acceptable|permitted|welcome)";
const WHAT = " +(?<what>.+)";
const IS = "(?<what>.{2,60}?) +(?:is|are) +(?:(?:strictly|always|now) +)?";
const REST = "(?<rest>(?: .*)?)";
const HAVE = "(?:have|include|contain|use)";

/** The action is `what`, `rest` and `more`, in that order, and `where` limits it. The first wording that fits counts. */
const WORDINGS = (
  [
    ["waiver", `(?:there(?:'s| +is) +)?no +need +(?:to|for)${WHAT}`],
    ["waiver", `do${NOT} +(?:bother(?: +(?:with|to))?|(?:need|have) +to)${WHAT}`],
    ["waiver", `no +(?<what>.+?) +(?:is +|are +)?(?:needed|required|necessary)${REST}`],
    ["order", `(?:never|do${NOT}) +(?:forget(?: +to)?|omit)${WHAT}`],
    ["ban", `(?:never|do(?:es)?${NOT}|no +longer) +(?:want|like)s?(?: +(?:me|you))?(?: +to)?${WHAT}`],
    ["ban", `(?:never|do${NOT}|${MUST}${NOT}|not +to|(?:to +)?stop(?= +\\w+ing)|omit|leave +out|refrain +from)${WHAT}`],
    ["caution", `(?:(?:to +)?avoid|stay +away +from|steer +clear +of)${WHAT}`],
    ["ban", `under +no +circumstances(?: +(?:should|may) +you)?${WHAT}`],
    ["ban", `(?:hates?|dislikes?)${WHAT}`],
    ["ban", `(?:wants|prefers) +no${WHAT}`],
    ["lack", "no +(?<what>.+?)(?: +(?:is +|are +)?allowed)?"],
    ["leave", `(?:it(?:'s| +is) +${FINE}|feel +free|(?:are +)?(?:allowed|free)|${FINE}) +to${WHAT}`],
    ["leave", `(?<=you +)can${WHAT}`],
    ["ban", `${IS}(?:forbidden|banned|prohibited|disallowed|off[ -]limits|(?:not|never) +${FINE})${REST}`],
    ["caution", `${IS}(?:discouraged|not +recommended|frowned +upon|(?:best|to +be) +avoided)${REST}`],
    ["caution", `(?<what>.{2,60}?) +${MUST} +be +avoided${REST}`],
    ["ban", `(?<rest>.{2,60}?) +(?:is|are) +never +(?<what>[\\w-]+ed)\\b(?<more>.*)`],
    ["order", `(?<rest>.{2,60}?) +(?:is|are) +always +(?<what>[\\w-]+ed)\\b(?<more>.*)`],
    ["order", `(?<rest>.{2,60}?) +(?:is|are) +(?<what>committed|checked +in)`],
    [
      "ban",
      `(?<rest>.{2,60}?) +(?:(?:is|are) +not +(?=committed|checked)|(?:is|are) +(?=git))(?<what>committed|checked +in|git-?ignored)`,
    ],
    ["option", `${IS}optional${REST}`],
    ["waiver", `${IS}(?:unnecessary|not +(?:required|needed|necessary))${REST}`],
    ["waiver", `(?<rest>.{2,60}?) +do(?:es)?${NOT} +(?:need|have) +to +be +(?<what>\\w+)(?<more>.*)`],
    ["waiver", `(?<where>.{2,40}?) +(?:do(?:es)?${NOT} +(?:need|require)|needs? +no)(?! +to\\b)${WHAT}`],
    ["waiver", `(?<where>.{2,40}?) +can +be +\\w+ +without${WHAT}`],
    ["leave", `${IS}${FINE}${REST}`],
    [
      "order",
      `${IS}(?:the|our) +(?:preferred|recommended|standard) +(?:way +(?:to|of) +\\w+|approach|choice|style|pattern)(?<where>(?: .*)?)`,
    ],
    ["order", `${IS}(?:required|mandatory|encouraged|preferred|recommended)${REST}`],
    ["ban", `(?<rest>.{2,60}?) +${MUST}${NOT} +be +(?<what>\\w+)(?<more>.*)`],
    ["order", `(?<rest>.{2,60}?) +${MUST}(?: +always)? +be +(?<what>\\w+)(?<more>.*)`],
    ["ban", `(?<where>.{2,40}?) +${MUST}${NOT} +${HAVE}${WHAT}`],
    ["order", `(?<where>.{2,40}?) +(?:${MUST}(?: +always)? +${HAVE}|(?:needs?|requires?)(?= +an? ))${WHAT}`],
    ["order", `(?<where>(?:all|every|each) .{2,30}?) +(?:uses?|has|have|gets?)${WHAT}`],
    ["order", `(?:(?:always|${MUST}|make +sure|remember|prefers|likes|wants)(?: +(?:me +)?to)? +)+(?<what>.+)`],
    ["order", `(?<=user +\\w+ +(?:\\w+ +)?)(?:to +)?(?<what>.+)`],
  ] satisfies [Force, string][]
).map(([force, wording]) => ({ force, pattern: new RegExp(`(?:${wording})$`, "diy") }));

/** Each of the wordings has one of these, which is far quicker to find out. */
export const MARKED =
  /\b(?:never|not|no|avoid|stop|omit|leave|refrain|hates?|dislikes?|forbidden|banned|prohibited|disallowed|discouraged|optional|unnecessary|fine|ok|okay|allowed|acceptable|permitted|welcome|free|you|required|mandatory|encouraged|prefer\w*|recommended|must|should|shall|needs?|requires?|avoided|frowned|away|steer|limits|standard|committed|checked|git-?ignored|every|each|without|always|sure|remember|user|before|instead|rather|over)\b|n't/i;

/** Who speaks, or how a note passes on what its owner asked for. */
const SPEAKER =
  /^(?:(?:the +)?user +(?:(?:said|says|asked|told|wants(?! +no\b)|expects)(?: +(?:me|us|you|that))? +|(?=prefers|likes|wants|hates|dislikes|does|never))|(?:we|you|i|please|just) +)/i;
const REASON =
  /;|\s\(|\s[-–—]+\s|—|:(?: |$)|, +(?:(?:it|they|this|that|as|use|prefer|always|even|n?ever)\b|(?!.*\b(?:or|and|when|in)\b)(?=\w+ +\w))|,? +(?:because|since|so +that|as +it)\b|[.!]*\s*$/i;
/** An order that admits to being an exception, or a ban that admits of one. */
const HEDGE =
  /\b(?:only|but|apart|sparingly|rarely|last +resort|(?:when|where|as) +(?:\w+ +)?(?:necessary|needed|possible|appropriate)|caution|carefully|judiciously)\b/i;
/** A sentence reports if it opens with no plain verb, or has another: "Push to main triggers a deploy". */
const REPORT =
  /^\w+(?:ing|[^e]ed|[^su\W]s)\b|^(?:(?! (?:when|that|which|after|before|once|to \w+ the) ).)*? (?:is|are|has|have|can|\w+[^su\W]s +(?:an?|the)) /i;
/** "Use A, never B" and "Prefer A over B" are each an order for A and a ban on B. */
const CONTRAST =
  /(?:always +)?(?<what>(?:use|prefers?) +[^,;:(]{1,40}?)(?:[,;] +(?:and +)?(?:never|not)|,? +(?:instead +of|rather +than|over)) +(?:use +)?(?<rest>[^,;:(]{1,40}?)[.!]?\s*$/diy;
const ASK_FIRST = new RegExp(`(?:always +)?${ASKING} +before(?: +you)?${WHAT}`, "diy");

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function actionIn(passage: Passage, match: RegExpExecArray, ...groups: string[]): Action {
  return actionOf(
    passage,
    groups.flatMap((group) => wordsOf(match, group) ?? []),
  );
}

function contrastAt(passage: Passage, start: number, from: number): Order[] | undefined {
  const match = matchAt(CONTRAST, passage.text, from);
  if (!match) return undefined;
  const [chosen, rejected] = [actionIn(passage, match, "what"), actionIn(passage, match, "rest")];
  const given = { words: part(passage.text, start, passage.text.search(/[.!]?\s*$/)), isBare: false };
  return [
    { ...chosen, ...given, force: "order" },
    {
      ...rejected,
      ...given,
      force: /^prefer/i.test(match[0]) ? "caution" : "ban",
      limits: [...chosen.limits, ...rejected.limits],
    },
  ];
}

const FRONTED =
  /(?:in|for|on|when|during|inside|within|before|after) +(?:[^,;:]{2,40}, +|[^,;:]{2,40}? +(?=(?:we|you|always|never|do +not|don't) ))/iy;

/** What the sentence orders from `start` on. "In tests, never sleep" is "Never sleep in tests". */
export function ordersAt(passage: Passage, start: number): Order[] {
  const fronted = matchAt(FRONTED, passage.text, start)?.[0];
  if (!fronted) return ordersOfClause(passage, start);
  const { limits } = actionOf(passage, [part(passage.text, start, start + fronted.replace(/, +$/, "").length)]);
  return ordersOfClause(passage, start + fronted.length).map((order) => ({
    ...order,
    limits: [...order.limits, ...limits],
    words: part(passage.text, start, order.words.end),
  }));
}

const FORCES: Partial<Record<Verdict, Force>> = {
  required: "order",
  advised: "order",
  allowed: "leave",
  optional: "option",
  discouraged: "caution",
  banned: "ban",
};

/** The order that a list or a table gives in one word: "Type hints: optional". */
export function ordersOfEntry(passage: Passage): Order[] {
  const entry = entryOf(passage);
  const force = entry && FORCES[entry.verdict];
  if (!entry || !force || HEDGE.test(passage.text)) return [];
  return [
    { ...actionOf(passage, [entry.subject]), force, words: entry.subject, isBare: false, verdict: entry.verdict },
  ];
}

function ordersOfClause(passage: Passage, start: number): Order[] {
  const { text } = passage;
  const from = start + (SPEAKER.exec(text.slice(start))?.[0].length ?? 0);
  const contrast = contrastAt(passage, start, from);
  if (contrast) return contrast;
  const words = part(text, start, from + text.slice(from).search(REASON));
  // What ends in a colon is a label, or is completed by a list.
  if (HEDGE.test(text.slice(from)) || /^ *:/.test(text.slice(words.end))) return [];
  const clause = text.slice(0, words.end);
  const asking = matchAt(ASK_FIRST, clause, from);
  if (asking) {
    const action = actionIn(passage, asking, "what");
    return [{ ...action, limits: [...action.limits, UNASKED], force: "ban", words, isBare: false }];
  }
  for (const { force, pattern } of WORDINGS) {
    const match = matchAt(pattern, clause, from);
    if (!match) continue;
    const [action, where] = [actionIn(passage, match, "what", "rest", "more"), actionIn(passage, match, "where")];
    return [{ ...action, limits: [...action.limits, ...where.core, ...where.limits], force, words, isBare: false }];
  }
  const said = part(text, from, words.end);
  if (REPORT.test(said.text)) return [];
  const action = actionOf(passage, [said]);
  return [{ ...action, force: "order", words, isBare: action.verb === undefined }];
}
