import { spanOf } from "../../text/span.ts";
import { oneLine } from "../../text/wording.ts";
import { type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { clauseAround } from "../words.ts";
import { isDenied } from "./polarity.ts";

/** Something that a project has or lacks as a whole: what it is called, and the words that show it is there. */
const FACILITIES = [
  {
    name: "tests",
    called:
      "(?:(?:automated|unit|formal|dedicated|or|integration) +){0,4}(?:tests|test +(?:suite|framework|runner|files)|testing +framework)",
    shown:
      "[1-9]\\d*(?:/\\d+)? +(?:unit +)?tests?,? +(?:all +|are +)?pass\\w*|(?:unit +)?tests\\b[\\w ]{0,40}? +(?:live|are +located|are) +(?:in|under) +\\S*/|tests +(?:use|run +with) +\\w+|(?:(?:npm|pnpm|yarn|bun)(?: +run)?|cargo|go|dotnet|swift|make) +test(?![\\w:-])",
  },
  {
    name: "CI",
    called: "(?:ci(?:/cd)?|continuous +integration)(?: +(?:pipeline|workflows?))?",
    shown:
      "(?<=(?:^|[.:;,]|\\b(?:the|our|and))\\W*)ci +(?:runs|enforces|checks|builds)|\\.github/workflows/[\\w-]+\\.ya?ml",
  },
  {
    name: "linter",
    called: "lint(?:er|ing)(?: +(?:tools?|config\\w*))?",
    shown: "(?:npm|pnpm|yarn|bun|make)(?: +run)? +lint(?![\\w:-])|ruff +check|golangci-lint +run",
  },
];

const DENIAL =
  "(?:^\\W*|: +|\\b(?:there +(?:is|are)|(?:project|repo|repository|codebase|we) +(?:currently +)?(?:has|have)) +(?:currently +)?|currently,? +)no|(?:project|repo|repository|codebase|we) +do(?:es)?(?: +not|n't) +(?:currently +|yet +)?have(?: +an?y?)?";
/** Whatever else follows limits the denial: "no tests for the parser". */
const FOR_ALL =
  "(?: +(?:is|are|exists?|yet|currently|present|configured|implemented|set +up|in +place|at +all|in +(?:this|the) +(?:project|repo\\w*)))* *(?:[.;,(:–—-]|$)";

const READERS = FACILITIES.map(({ name, called, shown }) => ({
  name,
  lacking: new RegExp(`(?:${DENIAL}) +${called}(?=${FOR_ALL})`, "i"),
  having: new RegExp(`(?<![\\w/])(?:${shown})`, "i"),
}));

function facilitiesIn(passage: Passage): Position[] {
  const { text, standing } = passage;
  if (standing === "aside" || !/test|\bci\b|continuous|lint|ruff|workflows/i.test(text)) return [];
  return READERS.flatMap(({ name, lacking, having }) => {
    const topic = `has ${name}`;
    const denial = standing === "current" ? lacking.exec(text) : null;
    if (denial) {
      const words = { ...spanOf(denial), start: denial.index + Math.max(denial[0].search(/\w/), 0) };
      return positionAt(passage, words, { topic, stance: "against", says: `says that the project has no ${name}` });
    }
    const sign = having.exec(text);
    if (
      !sign ||
      /\b(?:no|not|none|when|once|placeholder)\b/i.test(clauseAround(text, spanOf(sign)).text.replace(/ and .*/, "")) ||
      isDenied(passage)
    )
      return [];
    return positionAt(passage, spanOf(sign), { topic, says: `says "${oneLine(sign[0])}"` });
  });
}

/** "There are no tests" against a line that runs or counts them. */
export const facilities: Matter = {
  exceptions: ["part"],
  read: (passages) => passages.flatMap(facilitiesIn),
  clash: (a, b) => stancesDiffer(a, b) && a.statement.file !== b.statement.file,
};
