import { groupBy } from "../../collections.ts";
import { type Words, wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { oneLine } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { isOwned } from "../values/usage.ts";
import { contentWords, stem } from "../words.ts";
import { isDenied } from "./polarity.ts";

const THING =
  "(?<thing>[\\w-]+(?: +(?!(?:for|in|on|to|of|and|or|is|are|yet|here|anymore|at|with|that)\\b)[\\w-]+){0,3})";
const START = "(?:^\\W*|: +)";
const END = "(?: +(?:yet|here|anymore|at +all|in +this +(?:project|repo\\w*)))? *(?:[.;,:(–—]|- |$)";

/** The wordings in which a thing is said not to be there at all. */
const ABSENCES = [
  `${START}(?:there +(?:is|are)|there's|(?:we|(?:the|this) +(?:project|repo\\w*|app|api|service|system)) +ha(?:s|ve)) +(?:currently +)?no +(?:longer +an? +)?${THING}${END}`,
  `${START}(?:we|(?:the|this) +(?:project|repo\\w*|app)) +(?:do(?:es)?(?: +not|n't)|no +longer) +(?:have|has|supports?) +(?:an?y? +)?${THING}${END}`,
  `${START}no +${THING} +(?:exists?|yet|(?:(?:is|are) +)?(?:set +up|configured|implemented))${END}`,
  `^\\W*${THING}[ ~]*[ :|–—-]\\W*(?:eliminated|removed|dropped|retired|not +(?:yet +)?implemented)${END.replace("[.;", "[|.;")}`,
  `${START}(?:the +)?${THING} +(?:is|are) +not +(?:yet +)?(?:implemented|supported)${END}`,
  `${START}(?:the +)?${THING} +(?:\\([^()]*\\) +)?(?:do(?:es)?(?: +not|n't) +exist|no +longer +exists?|(?:was|were|ha(?:s|ve) +been) +(?:\\w+ly +)?(?:eliminated|removed|decommissioned|shut +down|retired)|was +never +(?:set +up|built))${END}`,
].map((wording) => new RegExp(wording, "di"));

const CUE =
  /\bno\b|exist|(?:n't|not) (?:have|support)|removed|decommissioned|shut down|retired|eliminated|dropped|implemented|supported|was never/i;

function topicOf(words: string): string {
  return `thing ${contentWords(words.replaceAll("-", " ")).map(stem).join(" ")}`;
}

function absencesIn(passage: Passage): Position[] {
  const { text, standing, statement } = passage;
  if (standing === "aside" || isAccount(statement) || statement.kind === "code" || !CUE.test(text)) return [];
  const match = ABSENCES.map((wording) => wording.exec(text)).find(Boolean);
  const thing = match && wordsOf(match, "thing");
  // One word alone, such as "cache", names many things, and "Current status" names none.
  if (!thing || topicOf(thing.text).split(" ").length < 3 || /\bstat(?:us|e)$/i.test(thing.text)) return [];
  const says = `says that there is no ${oneLine(thing.text).replace(/^the /i, "")}`;
  return [positionAt(passage, thing, { topic: topicOf(thing.text), stance: "against", says })];
}

/** "The X" and "our X" take X to be there. */
const TAKEN_AS_GIVEN =
  /\b(?:the|our|(?:uses|supports|has|through|via|behind)(?: +(?:an?|the|our)\b)?|there is an?|we have an?) +(?=([\w-]+(?: +[\w-]+){0,4}))/gi;

const LISTED = /^\W*([\w-]+(?: +[\w-]+){1,3}) *(?:[:(–—✅]|- |$)/d;
const AT_WORK =
  /^\W*([\w-]+(?: +[\w-]+){1,3}?) +(?:is|are) +(?:enforced|enabled|handled|applied|provided|available|configured|active)\b/d;

const FEATURES = /\b(?:features|capabilities|works|implemented|completed|components|stack)\b/i;

/** A name in any other list may be a topic, a problem or a wish. */
function isAmongFeatures({ statement, introductions, text }: Passage): boolean {
  return (
    statement.checked === true ||
    text.includes("✅") ||
    FEATURES.test(introductions[0] ?? statement.headings.at(-1) ?? "")
  );
}

function entriesIn(passage: Passage, absent: ReadonlyMap<string, unknown>): Position[] {
  const { text, statement } = passage;
  const name = AT_WORK.exec(text) ?? (statement.kind === "item" && isAmongFeatures(passage) ? LISTED.exec(text) : null);
  const thing = name && wordsOf(name, 1);
  if (!thing || !absent.has(topicOf(thing.text)) || isDenied(passage)) return [];
  return [positionAt(passage, thing, { topic: topicOf(thing.text), says: `lists ${oneLine(thing.text)}` })];
}

function presencesIn(passage: Passage, absent: ReadonlyMap<string, unknown>): Position[] {
  return allMatches(passage.text, TAKEN_AS_GIVEN).flatMap((match) => {
    const [{ end: start }, following = ""] = [spanOf(match), match[1]];
    const phrases = [...following.matchAll(/[\w-]+/g)].map((word): Words => {
      const { end } = spanOf(word);
      return { start, end: start + end, text: following.slice(0, end) };
    });
    const thing = phrases.find(({ text }) => absent.has(topicOf(text)));
    const isSupported = /^supports/i.test(match[0]);
    if (!thing || !(isSupported || isOwned(passage, thing)) || isDenied(passage)) return [];
    return positionAt(passage, thing, { topic: topicOf(thing.text), says: `counts on the ${oneLine(thing.text)}` });
  });
}

const AIM = /\b(?:goals?|objectives?|phase|optional|stretch)\b/i;

/** Whether it tells what the project has, and not what is wished for or what was given up. */
function describes({ text, statement, introductions }: Passage): boolean {
  return (
    !isOfOneTask(statement.file) && !CUE.test(text) && !AIM.test(introductions[0] ?? statement.headings.at(-1) ?? "")
  );
}

/** A thing that is said not to exist, and a line that takes it as given. */
export const absences: Matter = {
  exceptions: ["platform", "part"],
  read(passages) {
    const denials = passages.flatMap(absencesIn);
    const absent = groupBy(denials, ({ topic }) => topic);
    return denials.length === 0
      ? []
      : [
          ...currentOf(passages)
            .filter(describes)
            .flatMap((passage) => [...presencesIn(passage, absent), ...entriesIn(passage, absent)]),
          ...denials,
        ];
  },
  // The sentences around a denial explain it.
  clash: (a, b) => stancesDiffer(a, b) && (!inOneFile(a, b) || a.statement.block !== b.statement.block),
};
