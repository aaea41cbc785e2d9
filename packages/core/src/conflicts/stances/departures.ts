import { NAME, pattern } from "../../claims/phrases.ts";
import { groupBy } from "../../collections.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { shift, spanOf } from "../../text/span.ts";
import { type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { FOREIGN } from "../scope/languages.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { isGeneralFile, isTimeless, standsForAll } from "../values/subjects.ts";
import { type Toolbox, toolboxOf } from "../values/tools.ts";
import { isAdopted, isInStack, isOwned, jobOf, purposeOf } from "../values/usage.ts";
import { contentWords, stem } from "../words.ts";
import { isDenied } from "./polarity.ts";
import { KNOWING } from "./removals.ts";

const GONE = `(?:the +)?(?<gone>${NAME}(?: +(?!to\\b|with\\b|for\\b|in\\b|from\\b)${NAME})??)(?: +approach)?`;
const NEXT = `(?:the +)?(?<next>${NAME})`;
const END =
  "(?= *(?:[;(!–—]|\\.(?!\\w)|,|- |$|(?:entirely|completely|altogether|anymore|because|since|here|in (?:20\\d\\d|january|february|march|april|may|june|july|august|september|october|november|december)|last (?:week|month|year)|in favou?r|(?:in|from) (?:this|the) (?:project|repo|stack))\\b))";

/** The wordings in which a project leaves something behind, or rules it out for all purposes. */
const DEPARTURES = [
  // "A generator ported from X" tells where one part came from.
  `\\b(?:migrated|switched|moved|(?<=^\\W*|\\b(?:we|was|been|have) )ported|rewrote|transitioned|pivoted|decided +to +(?:migrate|switch|move|pivot))(?: +(?:away|over|everything|(?:the +)?(?:project|app|database|repo|codebase|hosting|backend|frontend|build|tests|ci)))? +(?:from|off) +${GONE}(?: +(?:to|→|->) +${NEXT}|${END})`,
  `\\b(?:migrated|switched|moved) +to +${NEXT} +from +${GONE}(?:${END}|(?= +for ))`,
  `^\\W*(?:(?:completed|finished) +(?:the +)?)?${GONE} +(?:→|->|to) +${NEXT} +(?<change>migration|switch)\\b`,
  `\\b(?<change>migration|switch|move) +from +${GONE} +(?:to|→|->) +${NEXT}`,
  `\\b(?:migrated|switched|moved)(?: +\\w+)?:? +${GONE} +(?:→|->) +${NEXT}`,
  `^\\W*${NEXT} +(?:has +)?(?:replaced|superseded) +${GONE}${END}`,
  `replaced +${GONE} +with +${NEXT}`,
  `(?:^\\W*|: +)${GONE} +(?:was|has +been|is) +(?:(?:now|\\w+ly) +)?(?:(?:replaced|superseded) +(?:by|with) +${NEXT}|(?:removed|uninstalled|dropped|retired|ruled +out|banned|no +longer +used)${END})`,
  `(?:^\\W*|: +|\\b(?:we|project) +(?:have +)?)(?:dropped|removed|uninstalled|stopped +using|no +longer +uses?|decided +against(?: +using)?|decided +not +to +use|ruled +out|(?:never|do(?:es)? +not|don't|doesn't) +use) +${GONE}${END}`,
].map(pattern);

const CUE =
  /migrat|ported|rewrote|switch|moved|move from|superseded|transitioned|pivot|decided|replaced|dropped|(?:was|been|ly) removed|uninstalled|retired|ruled|banned|longer|stopped|(?:never|not|n't) +use/i;

const MAY_ADOPT =
  /\b(?:us(?:e|es|ing)|prefers?|chose|requires?|with|on|in|to|via|by|through|is an?|handles|runs|manages|holds|stores|powers|provides|serves) /i;

const RUN = /^ +(?:install *(?:#|$)|(?:ci|run|test|build)\b)/;
const DONE_BY = /\b(?:(?:is|are)(?: +\w+ly)? +\w+ed +(?:by|with|through|via) +(?:the +)?|is +an? +)$/;

interface Departure {
  position: Position;
  next: string | undefined;
  /** The words for the one use that was replaced, where the tool may have others. */
  use: string[];
}

/** An everyday word could mean anything, so the name must be a known tool or look like a product's. */
function productsIn(gone: Words, passage: Passage, { mentionsIn }: Toolbox): Words[] {
  const known = mentionsIn(gone.text).filter(({ text }) => gone.text.split("/").includes(text));
  if (known.length > 0) return known.map((name) => ({ text: name.text, ...shift(name, gone.start) }));
  const opens = gone.start <= passage.text.search(/\w/);
  const isProduct = (opens ? /^[A-Z][a-z]+[A-Z]\w+$/ : /^[A-Z][a-z]\w+$/).test(gone.text);
  return isProduct || /^[a-z]+(?:-[a-z]+)+$/.test(gone.text) ? [gone] : [];
}

const FOR_ALL = /^(?:the +)?(?:\w+ +)?(?:app|project|better|faster|it)\b/;
const FINISHED = /✅|\b(?:completed?|done|finished)\b/i;
const UNFINISHED = /\b(?:not|partial\w*|progress|once|when|after|phase|step|plan|guide|script)\b|%/i;

/** A migration that is only named may still lie ahead. */
function isFinished({ text, statement }: Passage): boolean {
  const said = `${statement.headings.at(-1)} ${text}`;
  return (statement.checked === true || FINISHED.test(said)) && !UNFINISHED.test(said);
}

/** "Database: Drift, not Isar" and "Vite (replaces Webpack)" say which tool an entry of the stack is not. */
const IN_PLACE_OF = pattern(
  `(?:[(,–—]| -) *(?:not|replac(?:es|ed|ing)|migrated +from) +(?<gone>${NAME})(?= *(?:[);.]|$))`,
);

function displacedIn(passage: Passage, toolbox: Toolbox): Departure[] {
  const { text, key, standing, statement } = passage;
  const match = standing !== "aside" && statement.kind !== "code" && IN_PLACE_OF.exec(text);
  const gone = match && wordsOf(match, "gone");
  if (!match || !gone) return [];
  const [chosen] = toolbox.mentionsIn(text.slice(0, match.index)).filter(({ tool }) => tool.roles.length > 0);
  const holdsRole = key && chosen?.tool.roles.some(({ words }) => words.test(key.text));
  if (!holdsRole && !(isInStack(passage) && standsForAll(passage))) return [];
  return toolbox
    .mentionsIn(gone.text)
    .filter((name) => name.text === gone.text && name.tool.roles.length > 0)
    .map(({ tool }) => {
      const held = { topic: `tool ${tool.key}`, stance: "against", says: `rules out ${gone.text}` } as const;
      return { position: positionAt(passage, gone, held), use: [], next: chosen && `tool ${chosen.tool.key}` };
    });
}

/** What may stand between a tool and "removed" in other languages. Anything more may name a part of it. */
const IS_SUBJECT = /^[ )）:：-]*(?:[はを]|[은는을를](?: \S+에서)?|wurde|fue|foi|a été|был|telah)? *$/;

function removedIn(passage: Passage, { mentionsIn }: Toolbox): Departure[] {
  const { text, standing, statement } = passage;
  const cue = standing !== "aside" && statement.checked !== false && FOREIGN.removed.exec(text);
  const name = cue && mentionsIn(text.slice(0, cue.index)).at(-1);
  if (!cue || !name || !IS_SUBJECT.test(text.slice(name.end, cue.index))) return [];
  const held = {
    topic: `tool ${name.tool.key}`,
    stance: "against",
    says: `says that ${name.text} was removed`,
  } as const;
  return [{ position: positionAt(passage, name, held), use: [], next: undefined }];
}

function departuresIn(passage: Passage, toolbox: Toolbox): Departure[] {
  const { text, standing } = passage;
  const match = standing !== "aside" && CUE.test(text) && DEPARTURES.map((wording) => wording.exec(text)).find(Boolean);
  const gone = match && wordsOf(match, "gone");
  if (!match || !gone) return [];
  // Records that were "migrated from" a tool are an import.
  if (!match.groups?.next && /\d +\w+ +$/.test(text.slice(0, match.index))) return [];
  // What is not to be used directly is used through something else.
  if (/\bdirectly\b/.test(text.slice(gone.start))) return [];
  if (match.groups?.change && !isFinished(passage)) return [];
  const next = wordsOf(match, "next");
  const purpose = (next && purposeOf(passage, next.end > gone.end ? next : gone)) ?? "";
  const use = FOR_ALL.test(purpose) ? [] : contentWords(purpose).map(stem);
  return productsIn(gone, passage, toolbox).map((name) => {
    const says = next ? `says that ${name.text} was replaced` : `rules out ${name.text}`;
    const position = positionAt(passage, name, { topic: `tool ${toolbox.keyOf(name.text)}`, stance: "against", says });
    return { position, use, next: next && `tool ${toolbox.keyOf(next.text)}` };
  });
}

/** An entry of the project's own description has no other reason to name a tool than that it is in use. */
function describesWith(passage: Passage, known: readonly Words[], name: Words): boolean {
  const { statement, text } = passage;
  const isEntry = statement.kind === "item" || statement.kind === "row";
  return isEntry && known.includes(name) && isGeneralFile(statement.file) && isTimeless(passage) && !KNOWING.test(text);
}

function reliancesIn(passage: Passage, gone: ReadonlyMap<string, Departure[]>, toolbox: Toolbox): Position[] {
  const { text, key, statement } = passage;
  const isListed = statement.kind !== "sentence" && statement.kind !== "code" && isInStack(passage);
  if (!isListed && !key && statement.kind === "sentence" && !MAY_ADOPT.test(text)) return [];
  const known = toolbox.mentionsIn(text);
  const others = [...text.matchAll(/(?<![\w/.-])[\w-]+(?![\w/-]|\.\w)/g)]
    .map((match): Words => ({ ...spanOf(match), text: match[0] }))
    .filter(({ start }) => !known.some((name) => name.start <= start && start < name.end));
  const names = [...known, ...others].map((name) => ({ name, topic: `tool ${toolbox.keyOf(name.text)}` }));
  return names.flatMap(({ name, topic }) => {
    const departures = gone.get(topic);
    // A line that names the successor too knows of the change.
    if (!departures || departures.some(({ next }) => names.some((other) => other.topic === next))) return [];
    const words = contentWords(`${statement.headings.at(-1)} ${text}`).map(stem);
    if (!departures.some(({ use }) => use.every((word) => words.includes(word)))) return [];
    const isAtWork =
      isAdopted(passage, name) ||
      jobOf(passage, name) ||
      DONE_BY.test(text.slice(Math.max(0, name.start - 60), name.start));
    const holdsRole = known.some(
      ({ start, tool }) =>
        start === name.start && key && key.end < start && tool.roles.some(({ words }) => words.test(key.text)),
    );
    const isRun = statement.kind === "code" && name.start === 0 && RUN.test(text.slice(name.end));
    if (
      !(isListed || isAtWork || holdsRole || isRun || describesWith(passage, known, name)) ||
      !isOwned(passage, name) ||
      isDenied(passage)
    )
      return [];
    return positionAt(passage, name, { topic, says: `still relies on ${name.text}` });
  });
}

/** A tool that the project left or decided against, and a line that still counts on it. */
export const departures: Matter = {
  exceptions: ["environment", "platform", "layer"],
  read(passages, { config }) {
    const toolbox = toolboxOf(config);
    const all = passages.flatMap((passage) =>
      [departuresIn, displacedIn, removedIn].flatMap((read) => read(passage, toolbox)),
    );
    // What the project also moved to may have come back. A dated ban is true of its day alone.
    const arrivals = new Set(all.map(({ next }) => next));
    const lasting = all.filter(
      ({ position, next }) => !arrivals.has(position.topic) && (next || !isAccount(position.statement)),
    );
    if (lasting.length === 0) return [];
    const gone = groupBy(lasting, ({ position }) => position.topic);
    const reliances = currentOf(passages).flatMap((passage) => reliancesIn(passage, gone, toolbox));
    return [...reliances, ...lasting.map(({ position }) => position)];
  },
  clash: (a, b) => stancesDiffer(a, b) && a.statement !== b.statement,
};
