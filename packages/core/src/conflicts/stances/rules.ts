import { unique } from "../../collections.ts";
import { shorten } from "../../text/wording.ts";
import { inOneFile, inSeparateParts, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { DIMENSIONS, settingsOf } from "../scope/settings.ts";
import { areListedTogether } from "../values/subjects.ts";
import { anyOf, contentWords, stem } from "../words.ts";
import { lightVerb } from "./actions.ts";
import { MARKED, type Order, ordersAt, ordersOfEntry } from "./orders.ts";
import { pointsElsewhere } from "./pointers.ts";
import { isDenied } from "./polarity.ts";
import { entryOf } from "./verdicts.ts";

interface Rule extends Position {
  order: Order;
}

/** What each force opposes. A mild one leaves room for exceptions. */
const OPPOSITION: Partial<Record<Order["force"], { to: Order["force"][]; isMild?: true }>> = {
  ban: { to: ["order", "leave"] },
  lack: { to: ["order", "leave"] },
  caution: { to: ["order", "leave"], isMild: true },
  waiver: { to: ["order"] },
  option: { to: ["order"], isMild: true },
};

const FIRM = /\b(?:always|never|must|do not|don't)\b/i;
/** A heading or an introduction that each item of its list completes. */
const FORBIDDING = /^\W*(?:you +(?:must|should) +)?(?:never|don'?ts?|do not|not)(?: +do)?\W*$/i;
const CROSSED = /^ *(?:❌|🚫|⛔|👎|✗)/u;
const TICKED = /^ *(?:✅|👍|✓)/u;
/** The sections in which a file on the state of work keeps what lasts. */
const LASTING = /agreements|preferences|conventions|rules|guidelines|patterns|polic(?:y|ies)/i;
/** What is ordered here is one task's work, and no rule. */
const TASK_FILE = /(?:^|[/_-])(?:tasks?|plans?|bugs?|reflections?|archive|sessions?)(?:[/_.-]|\d|[A-Z])/i;
/** A heading or label with one of these gathers rules, and does not say where they apply. */
const GATHERING = anyOf(
  [
    "rules?|style|styling|formatting|files|boundaries|policy|policies|agreements|habits|patterns|conventions?|guidelines?|guide|instructions|practices|standards|principles|preferences?|notes?|general",
    "important|critical|mandatory|warning|remember|feedback|apply|never|always|don'?ts?|do not|avoid|forbidden|prohibited",
    "workflow|process|quality|safety|security|constraints|pitfalls|gotchas|lessons|communication",
    "comments|documentation|imports|exports|errors?|logging|types|naming|dependencies",
    "git|commits?|testing|tests|code|coding|typescript|javascript|python",
  ].join("|"),
);
const FOR_ALL = /^(?:all|every) +\w+ +(?:must|should|needs?)\b|\b(?:for|on) +(?:all|every) +\w+$/i;
const RULE_BOOK = /rule|style|convention|guideline|preference|feedback/i;

/** Where an order may begin: at the first word, and after a label. */
function startsOf({ text, key }: Passage): number[] {
  const label = key ? /^[^:]*: */.exec(text)?.[0] : undefined;
  return [Math.max(text.search(/[\p{L}\p{N}]/u), 0), ...(label ? [label.length] : [])];
}

function isForbidden(passage: Passage): boolean {
  const { statement, introductions, text } = passage;
  if (statement.kind !== "item") return false;
  return (
    FORBIDDING.test(introductions[0] ?? statement.headings.at(-1) ?? "") ||
    (CROSSED.test(text) && !passage.key && isAmongRules(passage))
  );
}

function isTicked({ text, key, statement: { headings } }: Passage): boolean {
  return TICKED.test(text) && !key && RULE_BOOK.test(headings.at(-1) ?? "");
}

/** In an instruction or among rules, "No comments" is a ban. Elsewhere it tells what is missing. */
function isAmongRules({ statement: { file, headings } }: Passage): boolean {
  return file.role === "instruction" || RULE_BOOK.test(`${file.path} ${headings.at(-1)}`);
}

function saying({ words, verdict }: Order, isListed: boolean): string {
  const quote = `"${shorten(words.text, 70)}"`;
  return verdict ? `marks ${quote} as ${verdict}` : `${isListed ? "forbids" : "says"} ${quote}`;
}

function rulesIn(passage: Passage): Rule[] {
  const listed = ordersOfEntry(passage).filter(({ words }) => !MARKED.test(words.text));
  const isWorded = listed.length === 0 && passage.statement.kind !== "row";
  const orders = isWorded ? startsOf(passage).flatMap((start) => ordersAt(passage, start)) : listed;
  return orders.flatMap((given) => {
    const isListed = given.force === "order" && !MARKED.test(given.words.text) && isForbidden(passage);
    const order: Order = isListed
      ? { ...given, force: "ban" }
      : { ...given, isBare: given.isBare && !isTicked(passage) };
    const stance = OPPOSITION[order.force] ? "against" : "for";
    if (pointsElsewhere(passage, order.words)) return [];
    if (order.core.every((word) => word === "do") || (stance === "for" && isDenied(passage))) return [];
    if (order.force === "lack" && !isAmongRules(passage)) return [];
    const position = positionAt(passage, order.words, {
      topic: `rule ${unique(order.core).sort().join(" ")}`,
      stance,
      says: saying(order, isListed),
      isFirm: isListed || FIRM.test(order.words.text),
    });
    return { ...position, order };
  });
}

/** What a passage stands under, short of its file's title. */
function contextOf({ statement, introductions, key }: Passage): string[] {
  return [...statement.headings.slice(1).slice(-1), ...introductions, ...(key ? [key.text] : [])];
}

/** Whether the ban stands under something, such as "Migrations", of which the other says nothing. */
function isLocal(ban: Rule, other: Rule): boolean {
  const [here, there] = [settingsOf(ban).all, settingsOf(other).all];
  if (DIMENSIONS.some((dimension) => dimension !== "language" && here[dimension] && !there[dimension])) return true;
  // Two rules on the very same action meet, whatever a file's main sections are called.
  const isSame = other.order.limits.every((word) => ban.order.limits.includes(word));
  if (isSame && !inOneFile(ban, other) && contextOf(ban.passage).length === 1 && ban.statement.headings.length === 2)
    return false;
  const said = [other.passage.text, ...other.statement.headings, ...other.passage.introductions].join("\n");
  const known = new Set(contentWords(said).map(stem));
  return contextOf(ban.passage).some(
    (words) => !GATHERING.test(words) && !contentWords(words).some((word) => known.has(stem(word))),
  );
}

/** Whether the order is to do what the ban names, within all of the ban's limits. */
function covers(ban: Order, order: Order): boolean {
  if ((ban.verb === "make" && order.verb === "use") || !ban.limits.every((word) => order.limits.includes(word)))
    return false;
  // "No X" and "X (optional)" are about a name, so the same words in another list are that name, and no order.
  const isOfAName = ban.force === "lack" || ban.verdict !== undefined;
  const opensWithVerb = ban.verb === undefined && ban.core[0] === order.core[0] && !isOfAName;
  return !order.isBare || (opensWithVerb && order.core.length + order.limits.length > 1);
}

function forbids(ban: Rule, other: Rule): boolean {
  const opposition = OPPOSITION[ban.order.force];
  if (!opposition?.to.includes(other.order.force) || !covers(ban.order, other.order)) return false;
  // In a folder of its own, "Do not edit" leaves its object to the file around it.
  if (ban.order.core.length === 1 && !ban.order.verb && ban.statement.file.folder !== other.statement.file.folder)
    return false;
  // One word in two lists may be a field of two different things.
  if (ban.order.verdict === "optional" && other.order.verdict && ban.order.core.length === 1) return false;
  // One list that has a thing with and without "no" goes through the cases.
  if (ban.order.force === "lack" && !other.isFirm && areListedTogether(ban, other)) return false;
  // So does one whose entries each have a label.
  if (ban.passage.key && other.passage.key && areListedTogether(ban, other)) return false;
  // Beside a ban, or against a mild one, an order for one purpose is its exception.
  const within = [...ban.order.limits, ...contentWords(contextOf(ban.passage).join("\n")).map(stem)];
  const isNarrower = other.order.limits.some((word) => !within.includes(word)) && !FOR_ALL.test(other.order.words.text);
  if (isNarrower && (opposition.isMild || inOneFile(ban, other))) return false;
  return (!inSeparateParts(ban, other) || (ban.isFirm && other.isFirm)) && !isLocal(ban, other);
}

function firstWordAt({ text }: Passage, start: number): string {
  return /^(?:(?:we|please|just|\w+ly) +)?([a-z]+)/.exec(text.slice(start, start + 30).toLowerCase())?.[1] ?? "";
}

function canGiveRules({ statement: { kind, file, headings }, text }: Passage): boolean {
  if (kind === "heading" || TASK_FILE.test(file.path)) return false;
  if (kind === "code" && !(text.startsWith("#") && FIRM.test(text))) return false;
  return file.role !== "state" || LASTING.test(headings.at(-1) ?? "");
}

/** A ban, and an order or a leave to do what it bans. */
export const rules: Matter<Rule> = {
  exceptions: [],
  read(passages) {
    const all = currentOf(passages).filter(canGiveRules);
    const marked = new Map(
      all.flatMap((passage) =>
        MARKED.test(passage.text) || isForbidden(passage) || isTicked(passage) || entryOf(passage)
          ? [[passage, rulesIn(passage)]]
          : [],
      ),
    );
    const bans = [...marked.values()].flat().filter(({ stance }) => stance === "against");
    if (bans.length === 0) return [];
    // An order with no mark matters only if it opens with a verb that says little, or with that of a ban.
    const verbs = new Set(["run", ...bans.map(({ order }) => order.core[0])]);
    const isVerb = (word: string): boolean => lightVerb(word) !== undefined || verbs.has(stem(word));
    return all.flatMap(
      (passage) =>
        marked.get(passage) ??
        (startsOf(passage).some((start) => isVerb(firstWordAt(passage, start))) ? rulesIn(passage) : []),
    );
  },
  clash: (a, b) => forbids(a, b) || forbids(b, a),
};
