import { groupBy } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { contains } from "../../text/span.ts";
import { inOneFile, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { type Toolbox, toolboxOf } from "../values/tools.ts";
import { isAdopted, isInStack, isOwned } from "../values/usage.ts";
import { anyOf, pathsDiffer } from "../words.ts";
import { type Named, namesIn, outlineOf } from "./named.ts";
import { isDenied } from "./polarity.ts";

interface Sighting extends Position {
  name: Named;
}

const NAME = "§+(?:\\(\\))?";
const NAMES = `(?<names>${NAME}(?:(?: *[,/+&] *| +(?=and))(?:and +)?${NAME}){0,8})`;
const DEFINITION = "(?:component|classe?|function|method|hook|field|table|widget|service|module|system)s?";
const KIND = `(?: +(?:${DEFINITION}|(?:file|folder|script|package|tool|endpoint|route)s?|(?:director|dependenc|librar)(?:y|ies)))?`;
const OLD = "(?:(?:the|old|unused|legacy|obsolete|deprecated|original|dead|entire|orphaned) +){0,3}";
const FULLY = "(?:(?:now|\\w+ly) +)?";
/** Whatever else follows names the one place that it was taken out of. */
const END =
  "(?: +(?:entirely|completely|altogether|(?:from +(?:the +)?|in +this +)(?:codebase|project|repo\\w*|dependencies|stack)))?(?= *(?:[;:(),|–—✅]|\\.(?!\\w)|- |$|in favou?r|and +(?:replaced|its|all)|because|as +(?:it|they)|since))";
const OPENING = "(?:^[^\\w§]*|[:;|] +)";
const SUBJECT = `${OPENING}(?:no +)?${OLD}${NAMES}${KIND}[ ~]*(?:\\([^()]*\\) *)?[ :(|–—#-][^\\w§]*(?:(?:is|are|was|were|ha(?:s|ve) +been) +)?${FULLY}`;

/**
 * The wordings in which a named thing is gone, and the kinds of name that each holds for. A symbol that was "removed"
 * or "replaced" has mostly left one caller, so it counts only where the words speak of its definition.
 */
const WORDINGS = (
  [
    [
      `(?:${OPENING}|- +|\\bwe +)${FULLY}(?:removed|deleted|dropped|retired)[ :]+${OLD}${NAMES}${KIND}${END}`,
      ["path", "tool"],
    ],
    [`${OPENING}${FULLY}(?:removed|deleted)[ :]+${OLD}${NAMES} +${DEFINITION}${END}`, ["symbol"]],
    [`${OPENING}deleted[ :]+${OLD}${NAMES}${END}`, ["symbol"]],
    [
      `${SUBJECT}(?:removed|deleted|retired|eliminated|no +longer +(?:used|exists?|in +use))${END}`,
      ["path", "tool", "symbol"],
    ],
    [`${SUBJECT}do(?:es)?(?: +not|n't) +exist(?: +(?:yet|anymore|here))?${END}`, ["path", "symbol"]],
    [`${OPENING}there(?: +is|'s) +no +${NAMES}${KIND}${END}`, ["path", "symbol"]],
    [`${SUBJECT}(?:replaced|superseded) +by\\b`, ["path", "tool"]],
    [`${OPENING}replaced[ :]+${OLD}${NAMES}${KIND} +with +(?:the +|new +)*§+${KIND}${END}`, ["path"]],
    [`${OPENING}renamed[ :]+${NAMES} +(?:to|→|->) +§+${END}`, ["path"]],
    [`\\breplaces[ :]+${OLD}${NAMES}${KIND}${END}`, ["path", "tool"]],
  ] satisfies [string, Named["kind"][]][]
).map(([wording, kinds]) => ({ pattern: new RegExp(wording, "dgi"), kinds: new Set<string>(kinds) }));

const CUE =
  /removed|deleted|dropped|retired|eliminated|superseded|no longer|replace[ds]|renamed|(?:not|n't) exist|there(?: is|'s) no/i;
const NEVER_THERE = /(?:not|n't) exist|there(?: is|'s) no/i;
const UNSURE = anyOf("if|unless|will|would|could|should|must|may|might|can|when|once|not|never|\\w+n't");
const INTENDED = anyOf("targets?|plans?|planned|proposed|proposals?|future|next steps|gets|to be");
const LISTS_CAUSES = /^\W*(?:(?:possible|common|likely) )?(?:causes|symptoms)\W*$/i;
const DATA = /(?:^|\/)data\/|\.(?:csv|jsonl|db)$/;
/** Here a part that is "removed" is out of service, and its code may well be there. */
const WITHDRAWN = anyOf("limitations|known (?:issues|problems|bugs)|disabled|hidden|ui changes");
/** A line with one of these knows of the change, or tells of the day on which the thing was made. */
export const KNOWING =
  /remov|delet|drop|retir|eliminat|deprecat|obsolete|supersed|replac|renam|legacy|unused|\bdead\b|migrat|\b(?:no|not|never|instead|created|added)\b|n't|→|->/i;

function sighting(passage: Passage, name: Named, stance: Position["stance"]): Sighting {
  const says =
    stance === "for"
      ? `still counts on ${name.text}`
      : `says that ${name.text} is ${NEVER_THERE.test(passage.text) ? "not there" : "gone"}`;
  return { ...positionAt(passage, name, { topic: `name ${name.key}`, stance, says }), name };
}

function removalsIn(passage: Passage, toolbox: Toolbox): Sighting[] {
  const { text, statement } = passage;
  if (!CUE.test(text) || statement.checked === false || INTENDED.test(statement.headings.at(-1) ?? "")) return [];
  if (LISTS_CAUSES.test(passage.introductions[0] ?? statement.headings.at(-1) ?? "")) return [];
  // A program replaces a data file each time that it writes one.
  const names = namesIn(passage, toolbox).filter((name) => !(/\breplaces\b/i.test(text) && DATA.test(name.text)));
  if (names.length === 0) return [];
  const outline = outlineOf(text, names);
  const isWithdrawn = /\bremoved\b/i.test(text) && WITHDRAWN.test(statement.headings.at(-1) ?? "");
  const gone = WORDINGS.flatMap(({ pattern, kinds }) =>
    allMatches(outline, pattern).flatMap((match) => {
      const list = wordsOf(match, "names");
      if (!list || UNSURE.test(text.slice(0, match.index))) return [];
      return names.filter((name) => kinds.has(name.kind) && contains(list, name));
    }),
  );
  return [...new Set(gone)]
    .filter(({ kind }) => !isWithdrawn || kind !== "symbol")
    .map((name) => sighting(passage, name, "against"));
}

/** To use a member is to use its class. */
function ownerOf(name: Named): Named {
  const text = name.kind === "symbol" ? name.text.replace(/[.:].*/, "") : name.text;
  return text === name.text ? name : { ...name, text, key: text, end: name.start + text.length };
}

/** A tool is also named to compare with it, so it must be listed, run or said to be used. */
function isRelied(passage: Passage, name: Named): boolean {
  const before = passage.text.slice(passage.key?.end ?? 0, name.start);
  return (
    isInStack(passage) ||
    isAdopted(passage, name) ||
    passage.statement.kind === "code" ||
    /^\W*$|\b(?:by|via|through) +$/.test(before)
  );
}

function usesIn(passage: Passage, gone: ReadonlyMap<string, unknown>, toolbox: Toolbox): Sighting[] {
  if (KNOWING.test(passage.text) || isDenied(passage)) return [];
  return namesIn(passage, toolbox)
    .map((name) => (gone.has(name.key) ? name : ownerOf(name)))
    .filter((name) => gone.has(name.key) && isOwned(passage, name))
    .filter((name) => name.kind !== "tool" || isRelied(passage, name))
    .map((name) => sighting(passage, name, "for"));
}

/** Many folders have an `index.ts` or a `README.md`, so a file named by one word is the same only at the same path. */
function areOne(a: Named, b: Named): boolean {
  return a.kind !== "path" || a.text === b.text || (/[-_]|[A-Z][a-z]/.test(a.key) && !pathsDiffer(a.text, b.text));
}

/** A file, symbol or tool that is said to be gone, and a description of the project that still has it. */
export const removals: Matter<Sighting> = {
  exceptions: [],
  read(passages, { config }) {
    const toolbox = toolboxOf(config);
    const all = passages.flatMap((passage) => removalsIn(passage, toolbox));
    if (all.length === 0) return [];
    const gone = groupBy(all, ({ name }) => name.key);
    const mayName = new RegExp(
      all.map(({ name }) => name.text.replace(/^.*\/(?=.)/, "").replace(/\W/g, "\\$&")).join("|"),
      "i",
    );
    const uses = currentOf(passages).flatMap((passage) =>
      isOfOneTask(passage.statement.file) || !mayName.test(passage.statement.text)
        ? []
        : usesIn(passage, gone, toolbox),
    );
    return [...uses, ...all];
  },
  clash: (a, b) =>
    stancesDiffer(a, b) &&
    (!inOneFile(a, b) || a.statement.headings !== b.statement.headings) &&
    areOne(a.name, b.name),
};
