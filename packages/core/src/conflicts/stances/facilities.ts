import { isInExample } from "../../claims/example-passages.ts";
import { spanOf } from "../../text/span.ts";
import { oneLine } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import type { Passage } from "../scope/passages.ts";
import { settingsOf } from "../scope/settings.ts";
import { isInStack, isOwned } from "../values/usage.ts";
import { clauseAround } from "../words.ts";
import { isDenied } from "./polarity.ts";

const SUITE = "test(?:ing)? +(?:suite|framework)";
const DATABASES = "postgres(?:ql)?|mysql|mariadb|sqlite|mongodb|dynamodb";
const RUN = "(?:npm|pnpm|yarn|bun|make|just)(?: +run)?";

/**
 * Something that a project has or lacks as a whole: what it is called, the words that show it is there, and the tools
 * that show it when a list of the stack has them.
 */
const FACILITIES = [
  {
    name: "tests",
    called:
      "(?:unit +or +\\w+ +|unit +)?(?:tests|test(?:ing)? +(?:suite|framework|runner|file|command|script|target|infrastructure|setup|structure|coverage)s?)|(?<=(?:automated|formal) +)testing",
    shown: [
      "[1-9]\\d*(?:/\\d+)? +(?:unit +)?tests?,? +(?:(?:all +|are +)?pass\\w*|implemented|written|across|cover\\w*)",
      "(?<=\\b(?:tests?|suite)\\W{1,4})[1-9]\\d* +passed",
      "(?:total +)?tests[ :]+[1-9]\\d*(?= +tests| *\\(| *$)",
      `(?:created|implemented|added|wrote)(?: +\\w+){0,2} +${SUITE}|${SUITE} +(?:\\w+ly +)?implemented`,
      "(?:unit +)?tests\\b[\\w ]{0,40}? +(?:live|are +located|are) +(?:in|under) +\\S*/|tests +(?:use|run +with) +\\w+",
      `(?:${RUN}|cargo|go|dotnet|swift|flutter|mvn|mix|gradlew) +test(?![\\w:-]| +pass)`,
      "(?:run|-m|^) *pytest(?= +[\\w-]+[/ ]| *$| +#)",
    ].join("|"),
    tools: "vitest|jest|pytest|rspec|junit|xunit|phpunit|mocha",
  },
  {
    name: "CI",
    called: "(?:ci(?:/cd)?|continuous +integration)(?: +(?:pipeline|workflows?))?",
    shown:
      "(?<=(?:^|[.:;,]|\\b(?:the|our|and))\\W*)(?:ci|github +actions) +(?:runs|enforces|checks|builds)|\\.github/workflows/[\\w-]+\\.ya?ml",
    tools: "github +actions|gitlab +ci|circleci|jenkins|travis +ci|buildkite",
  },
  {
    name: "linter",
    called: "lint(?:er|ing)?(?: +(?:tool|config(?:uration)?|command|script|step)s?)?",
    shown: `${RUN} +lint(?![\\w:-])|ruff +check|golangci-lint +run|cargo +clippy`,
    tools: "eslint|oxlint|swiftlint|flake8|pylint|rubocop|ruff|biome|clippy|golangci-lint|ktlint|detekt",
  },
  {
    name: "formatter",
    called: "formatter|formatting +(?:tool|command|script)s?",
    shown: `${RUN} +(?:format|fmt)(?![\\w:-])|ruff +format|prettier +--write`,
    tools: "prettier|swiftformat|gofmt|rustfmt|black|dprint",
  },
  {
    name: "build step",
    called: "build +(?:step|process|command)s?",
    shown: `${RUN} +build(?![\\w:-])`,
    tools: "webpack|vite",
  },
  {
    name: "database",
    called: "database|db",
    shown: `(?:stored|persisted|kept|saved|lives?) +(?:in|to) +(?:an? +|the +)?(?:${DATABASES})`,
    tools: DATABASES,
  },
  {
    name: "Makefile",
    called: "makefile",
    shown: "(?<=^\\W*|\\b(?:the|our|see|run) +)(?:makefile|make +(?:build|test|lint|install|run|dev|all|clean))\\b",
    tools: "makefile",
  },
  {
    name: "Dockerfile",
    called: "dockerfile",
    shown: "(?<=^\\W*|\\b(?:the|our|see) +)dockerfile\\b|docker +build +",
    tools: "dockerfile",
  },
  {
    name: "Docker setup",
    called: "docker +(?:setup|support|config(?:uration)?)",
    shown: "docker[ -]compose +up",
    tools: "docker",
  },
  {
    name: "staging environment",
    called: "staging",
    shown: "deploy(?:s|ed)? +to +staging",
    tools: "staging",
  },
  {
    name: "migrations",
    called: "(?:database +|db +)?migrations",
    shown: "migrations +(?:live|are +(?:kept|located|stored)) +in|alembic +upgrade|prisma +migrate",
    tools: "alembic|flyway|liquibase",
  },
  {
    name: "authentication",
    called: "authentication",
    shown: "users +(?:log|sign) +in +(?:with|via|through) +\\w+",
    tools: "jwt|oauth2?|auth0|keycloak|cognito|nextauth",
  },
  {
    name: "caching",
    called: "caching|cache",
    shown: "(?:is|are) +cached +in +(?:redis|memcached)",
    tools: "memcached|(?<=cach\\w+\\W+)redis",
  },
  {
    name: "git hooks",
    called: "(?:git|pre-?commit) +hooks?",
    shown: "pre-?commit +hooks? +(?:runs?|checks?|enforces?|formats?|blocks?)",
    tools: "husky|lefthook",
  },
];

const WHOLE = "project|repo|repository|codebase|(?<=(?:the|this) +)(?:app|application|service)";
const DENIAL = `(?:^\\W*|(?:[:;]| [-–—]) *|\\b(?:there(?: +is| +are|'s)|(?:${WHOLE}|we) +(?:is +\\w+ +and +)?(?:currently +)?(?:has|have)) +(?:currently +)?|currently,? +)no|(?:${WHOLE}|we) +do(?:es)?(?: +not|n't) +(?:currently +|yet +)?(?:have|use|run(?= +ci))(?: +an?y?)?|there +(?:is|are)n't(?: +an?y?)?`;
const KIND = "(?: +(?:automated|formal|dedicated|specific|actual))*";
const THERE = "(?:present|configured|implemented|written|defined|set +up|in +place)";
/** Whatever else follows limits the denial: "no tests for the parser". */
const FOR_ALL = `(?: +(?:is|are|has|have|been|exists?|yet|currently|used|${THERE}|here|at +all|so +far|(?:in|for) +(?:this|the) +(?:project|repo\\w*)))* *(?:[.;,(:–—]|-(?!\\w)|$)`;

const READERS = FACILITIES.map(({ name, called, shown, tools }) => ({
  name,
  named: new RegExp(`${called}|${name === "tests" ? "testing" : name}`, "i"),
  lacking: new RegExp(
    [
      `(?:${DENIAL})${KIND} +(?:(?:tests|lint\\w*|formatt\\w+|ci)(?: +or +|/))?(?:${called})(?=(?:(?: +or +|/)[\\w/]+(?: +\\w+)??)?${FOR_ALL})`,
      `(?:^\\W*| but +)(?:the +)?(?:${called}|${name === "tests" ? "testing" : name}) *(?:(?::| is| are| has| have)? +not +(?:yet +)?(?:been +)?${THERE}|: +none)(?=${FOR_ALL})`,
    ].join("|"),
    "i",
  ),
  having: new RegExp(`(?<![\\w/])(?:${shown})`, "i"),
  keyed: new RegExp(`^(?:${called})$`, "i"),
  listed: new RegExp(`(?<![\\w/@.-])(?:${tools})(?![\\w/-]|\\.\\w)`, "i"),
}));

type Reader = (typeof READERS)[number];

const MAY_DENY = /\b(?:no|not|none)\b|n't/i;
const NAMES_ONE =
  /test|\bci\b|continuous|lint|format|build|database|\bdb\b|makefile|docker|staging|migrations|authentication|cach|hook/i;
/** The line itself says that the thing is still to come. */
const TO_COME = /\b(?:no|not|none|when|once|placeholder|to be|recommended|suggested|add)\b/i;

function denialIn(passage: Passage, { name, named, lacking }: Reader): Position[] {
  const denial = named.test(passage.text) && lacking.exec(passage.text);
  if (!denial) return [];
  const words = { ...spanOf(denial), start: denial.index + Math.max(denial[0].search(/\w/), 0) };
  const says = `says that the project has no ${name}`;
  return [positionAt(passage, words, { topic: `has ${name}`, stance: "against", says })];
}

function signIn(passage: Passage, { name, lacking, having, keyed, listed }: Reader): Position[] {
  const { text, statement, introductions, standing, key } = passage;
  const tool = standing === "current" && statement.kind !== "code" ? listed.exec(text) : null;
  const isEntry = tool && (isInStack(passage) || keyed.test(key?.text ?? ""));
  const sign = having.exec(text) ?? (isEntry && isOwned(passage, spanOf(tool)) ? tool : null);
  if (!sign || isDenied(passage) || lacking.test(text) || isInExample(statement.file, statement)) return [];
  const around = [clauseAround(text, spanOf(sign)).text.replace(/ and .*/, ""), introductions[0] ?? ""];
  if (around.some((words) => TO_COME.test(words))) return [];
  return [positionAt(passage, spanOf(sign), { topic: `has ${name}`, says: `says "${oneLine(sign[0])}"` })];
}

function isCount({ says }: Position): boolean {
  return /^says "\d/.test(says);
}

const OTHER_TESTS = /\b(?:e2e|end-to-end|integration|playwright|cypress)\b/i;

function refutes(sign: Position, denial: Position): boolean {
  if (sign.stance !== "for" || denial.stance !== "against") return false;
  if (/\bno unit tests/i.test(denial.passage.text) && OTHER_TESTS.test(sign.passage.text)) return false;
  // "Backend: no tests" says nothing of the rest.
  const [here, there] = [settingsOf(denial).all, settingsOf(sign).all];
  if ((here.side && !there.side) || (here.part && !there.part)) return false;
  // A file that denies it may well name the command that is to run it, but not a count of passing tests.
  return !inOneFile(sign, denial) || isCount(sign);
}

/** "There are no tests" against a line that runs or counts them. */
export const facilities: Matter = {
  exceptions: [],
  read(passages) {
    const denying = passages.filter(
      ({ text, standing, statement }) =>
        standing === "current" && MAY_DENY.test(text) && NAMES_ONE.test(text) && !isOfOneTask(statement.file),
    );
    return READERS.flatMap((reader) => {
      const denials = denying.flatMap((passage) => denialIn(passage, reader));
      if (denials.length === 0) return [];
      const signs = passages.flatMap((passage) => (passage.standing === "aside" ? [] : signIn(passage, reader)));
      // The best proof comes first: a count, and from another file.
      const weight = (sign: Position): number =>
        Number(isCount(sign)) + 2 * Number(!denials.some((denial) => inOneFile(sign, denial)));
      return [...denials, ...signs.sort((a, b) => weight(b) - weight(a))];
    });
  },
  isProvedByOne: true,
  clash: (a, b) => refutes(a, b) || refutes(b, a),
};
