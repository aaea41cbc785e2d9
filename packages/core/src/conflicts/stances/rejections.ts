import { part } from "../../claims/phrases.ts";
import { groupBy } from "../../collections.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import { currentOf, type Passage, sectionsOf } from "../scope/passages.ts";
import { standingOfWords } from "../scope/standing.ts";
import { type Toolbox, toolboxOf } from "../values/tools.ts";
import { isOwned } from "../values/usage.ts";
import { anyOf, contentWords, stem } from "../words.ts";
import { pointsElsewhere } from "./pointers.ts";
import { isDenied } from "./polarity.ts";
import { entryOf } from "./verdicts.ts";

interface Choice extends Position {
  /** Stems: what the product was turned down for, or all that is said around its use. */
  purpose: string[];
}

const DECIDED = "(?:decided|chose|chosen|opted|agreed|elected|voted)";
const ADOPT = "(?:use|adopt|add|introduce|go +with|bring +in|rely +on|depend +on)";
const ADOPTING = "(?:using|adopting|adding|introducing|going +with)";
const WE = "(?:^\\W*|: +|\\b(?:we|team|project)(?:'ve| +have| +has)? +)(?:\\w+ly +)?";
const WHAT = "(?:(?:pattern|option|approach|alternative|idea) *: +)?(?:(?:the|an?|any) +)?(?<what>.+)";
const TURNED_DOWN =
  "(?:rejected|ruled +(?:it +)?out|declined|vetoed|voted +down|turned +(?:it +)?down|decided +against(?: +it)?)";

/** The wordings of a decision against something. `what` opens with its name, and `rest` may give the purpose. */
const WORDINGS = [
  `${WE}${DECIDED} +(?:against(?: +${ADOPTING})?|(?:not +to|to +not) +${ADOPT}|out +of(?: +using)?|to +(?:avoid|skip|drop|(?:go|do) +without)) +${WHAT}`,
  `${WE}(?:evaluated|considered|tried|looked +at) +(?<what>.{2,60}?),? +(?:but|and) +(?:we +)?${TURNED_DOWN}(?= *(?:it\\b|[.,;:(–—]|because|$))`,
  `${WE}(?:${TURNED_DOWN}|said +no +to|abandoned|(?:dropped|gave +up|scrapped) +the +(?:idea|plan) +(?:of|to +use)|passed +on)(?: +${ADOPTING})? +${WHAT}`,
  `\\b(?:we|project)(?: +(?:won't|will +(?:not|never)|(?:deliberately|intentionally) +(?:do(?:es)?(?: +not|n't)))|(?:'re| +are| +is) +not(?: +going +to)?) +(?:${ADOPT}|(?:be +)?${ADOPTING}) +${WHAT}`,
  `\\b(?:decision|decided|agreed|verdict|ADR[ -]?\\d+)(?: *\\([^()]*\\))? *[:–—-] +(?:no|against|not +${ADOPTING}|(?:do +not|don't) +${ADOPT}) +${WHAT}`,
  `^\\W*(?<what>\\w[\\w.-]+)[~ ]+${TURNED_DOWN}(?= *(?:[.,;:(–—]|in favou?r|because|$))`,
  `${WE}(?:chose|picked|went +with) +[\\w.-]+ +(?:over|instead +of|rather +than) +${WHAT}`,
  `(?:^\\W*|: +|\\bdecided +that +)(?!it +was)(?<what>[^:]{2,60}?) +(?:(?:was|were|is|are|ha(?:s|ve) +been) +(?:(?:considered|evaluated|tried),? +(?:and|but) +|\\w+ly +)?(?:${TURNED_DOWN}|off +the +table|not +(?:adopted|an +option))|(?:will +not|won't) +be +(?:used|adopted))(?<rest>(?! +by\\b).*)`,
].map((wording) => new RegExp(wording, "di"));
/** A ban holds only where it speaks of today, and only of a known tool. */
const BANS = [
  `^\\W*(?:we +)?(?:never|do(?: +not|n't)) +${ADOPT} +${WHAT}`,
  `^\\W*(?<what>[^:]{2,30}?) +(?:(?:must|should) +(?:not|never) +be +used|is +(?:banned|forbidden|prohibited|not +allowed))(?<rest>.*)`,
].map((wording) => new RegExp(wording, "di"));
const NONE = new RegExp(`^\\W*no +${WHAT}`, "di");

const CUE =
  /abandon|dropped|gave up|scrapped|picked|went with|banned|forbidden|prohibited|n't|decid|decision|chose|opted|agreed|elected|voted|verdict|ADR|reject|ruled|declin|veto|turned|said no|passed on|not |never|off the table/i;
const DECISIONS = /\bdecisions\W*$/i;
const REASON =
  /[;:(–—]|[.,](?: |$)| - | (?:and|but|because|since|as it|due to|after|in favou?r|anymore|altogether)\b|$/i;
const CAPITALISED = /^[A-Z][\w.]*\w(?: [A-Z][\w.]*\w)?/;
/** A second capital marks a name even as the first word. */
const COINED = /^\w+[A-Z]/;
/** In a title each word has a capital. */
const TITLE = /^\W*No +[^:]*:/;
const FOR_ALL = /^(?:project|repo|repository|codebas|app|her|us|good|anywher|entirely|completely)$/;
/** Headings that gather decisions, and do not say what was being chosen. */
const GATHERING =
  /decision|rejected|alternatives|options|architecture|stack|technolog|constraints|conventions|notes|rules|libraries|dependencies|tool|overview|context|patterns|history|log\b/i;
/** A line with one of these knows of the decision, or weighs the product. */
const KNOWING = anyOf(
  "no|not|never|\\w+n't|without|instead|rather|vs|versus|than|reject\\w*|ruled|against|declin\\w+|avoid\\w*|remov\\w+|replac\\w+|overkill|too|why|optional|prefer\\w*|chose\\w*",
);

const CARRIED_OVER = /\bover +$/;
/** A plain phrase is a name if it is long enough to mean one thing: "microservices", "server-side rendering". */
const TERM = /^(?:[a-z]{9,}s|[a-z-]{4,}(?: [a-z-]{4,}){1,2})(?= for |$)/;

function stemsOf(text: string): string[] {
  return contentWords(text).map((word) => stem(word).replace(/^auth(?:entic\w*)?$/, "auth"));
}

function turnedDownIn(passage: Passage, { mentionsIn }: Toolbox): { what: Words; rest: string } | undefined {
  const { text, statement, standing } = passage;
  const entry = entryOf(passage);
  if (entry?.verdict === "rejected") return { what: entry.subject, rest: "" };
  if (entry?.verdict === "banned" && standing === "current") return { what: entry.subject, rest: "" };
  const isDecision = DECISIONS.test(statement.headings.at(-1) ?? "") && !statement.parent;
  const isCued = CUE.test(text);
  const mayBan = isCued && standing === "current" && mentionsIn(text).length === 1;
  const wordings = [...(isCued ? WORDINGS : []), ...(mayBan ? BANS : []), ...(isDecision ? [NONE] : [])];
  const match = wordings.map((wording) => wording.exec(text)).find(Boolean);
  const what = match && wordsOf(match, "what");
  if (!what || standingOfWords(text.replace(/\b(?:considered|could|would)\b/gi, "")) === "aside") return undefined;
  // What is not to be used directly is used through something else.
  if (/\bdirectly\b/.test(text)) return undefined;
  const rest = match.groups?.rest ?? "";
  return {
    what: part(text, what.start, what.start + what.text.search(REASON)),
    rest: rest.slice(0, rest.search(REASON)),
  };
}

/** An everyday word could mean anything, so the name must be a known tool or be spelled like a product's. */
function productIn(what: Words, { text }: Passage, { mentionsIn }: Toolbox): string | undefined {
  const known = mentionsIn(what.text).find(({ start }) => start === 0);
  const name = CAPITALISED.exec(what.text)?.[0];
  const opensLine = !/\w/.test(text.slice(0, what.start));
  const isSpelled = !TITLE.test(text) && (!opensLine || name === what.text);
  return known?.text ?? (name && (COINED.test(name) || isSpelled) ? name : TERM.exec(what.text)?.[0]);
}

function rejectionsIn(passage: Passage, toolbox: Toolbox): Choice[] {
  const { statement, introductions } = passage;
  const found =
    statement.kind === "code" || statement.file.role === "log" || isOfOneTask(statement.file)
      ? undefined
      : turnedDownIn(passage, toolbox);
  const name = found && productIn(found.what, passage, toolbox);
  if (!found || !name || pointsElsewhere(passage, found.what)) return [];
  const { what, rest } = found;
  const stated = stemsOf(`${what.text.slice(name.length)} ${rest}`).filter((word) => !FOR_ALL.test(word));
  // With no purpose in its words, it was turned down for what its subsection is about.
  const above = [...introductions, ...[...sectionsOf(statement)].reverse()];
  const section = above.length > 1 ? above.find((words) => !GATHERING.test(words)) : undefined;
  const held = { topic: `choice ${toolbox.keyOf(name)}`, stance: "against", says: `rules out ${name}` } as const;
  const position = positionAt(passage, { start: what.start, end: what.start + name.length }, held);
  return [{ ...position, purpose: stated.length > 0 ? stated : stemsOf(section ?? "") }];
}

function usesIn(passage: Passage, names: RegExp, toolbox: Toolbox): Choice[] {
  const { keyOf, mentionsIn } = toolbox;
  const { text, statement, introductions } = passage;
  const matches = allMatches(text, names);
  if (matches.length === 0 || statement.kind === "heading" || isOfOneTask(statement.file)) return [];
  if (KNOWING.test(text) || isDenied(passage) || turnedDownIn(passage, toolbox)) return [];
  const purpose = stemsOf([text, ...introductions, ...statement.headings].join("\n"));
  // "Render" is a product, and "render" a verb.
  const isName = (word: string): boolean => /[A-Z]/.test(word) || TERM.test(word) || mentionsIn(word).length > 0;
  return matches
    .filter(([word]) => isName(word))
    .filter((match) => CARRIED_OVER.test(text.slice(0, match.index)) || isOwned(passage, spanOf(match)))
    .map((match) => {
      const held = { topic: `choice ${keyOf(match[0])}`, says: `relies on ${match[0]}` };
      return { ...positionAt(passage, spanOf(match), held), purpose };
    });
}

function defies(use: Choice, rejection: Choice): boolean {
  return (
    use.stance === "for" &&
    rejection.stance === "against" &&
    rejection.purpose.every((word) => use.purpose.includes(word)) &&
    // The lines around a decision explain it.
    !(inOneFile(use, rejection) && use.statement.headings.at(-1) === rejection.statement.headings.at(-1))
  );
}

/** A product that was turned down, and a line that has it do the very job. */
export const rejections: Matter<Choice> = {
  exceptions: [],
  read(passages, { config }) {
    const toolbox = toolboxOf(config);
    const all = passages.flatMap((passage) => rejectionsIn(passage, toolbox));
    if (all.length === 0) return [];
    const spellings = groupBy(all, ({ statement, span }) => statement.file.text.slice(span.start, span.end));
    const names = anyOf([...spellings.keys()].map((name) => name.replace(/\W/g, "\\$&")).join("|"), "gi");
    return [...currentOf(passages).flatMap((passage) => usesIn(passage, names, toolbox)), ...all];
  },
  clash: (a, b) => defies(a, b) || defies(b, a),
};
