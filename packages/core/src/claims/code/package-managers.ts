import { withoutMarkup, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { isGeneralAdvice } from "../../pile/traits.ts";
import { allMatches } from "../../text/matches.ts";
import { shift, spanOf } from "../../text/span.ts";
import { speaksOfWhatExists } from "../existence.ts";
import { type Mention, topicOf } from "./statements.ts";

/** The lockfiles of each package manager, in groups of those that do the same job. */
export const PACKAGE_MANAGERS: Record<string, string[]>[] = [
  {
    npm: ["package-lock.json", "npm-shrinkwrap.json"],
    pnpm: ["pnpm-lock.yaml"],
    yarn: ["yarn.lock"],
    bun: ["bun.lock", "bun.lockb"],
  },
  { poetry: ["poetry.lock"], uv: ["uv.lock"], pdm: ["pdm.lock"], pipenv: ["Pipfile.lock"] },
];

export interface ManagerMention extends Mention {
  manager: string;
}

const NAMES = PACKAGE_MANAGERS.flatMap((group) => Object.keys(group)).join("|");
const PACKAGES = "(?:dependencies|deps|packages)";
const MANAGER = `(?<![\\w/.-])(?<manager>${NAMES})`;

/** Only what would write a lockfile counts. A script runs under any of them, and so does a global install. */
const WORDINGS = [
  `${MANAGER} (?:install|ci|i|sync)(?: +--(?:frozen-lockfile|immutable))?(?= *(?:$|[#&;.,)]| {2})| +(?:to|first|and|before|after)\\b)`,
  `${MANAGER} add +[\\w@<]`,
  `(?:^\\W*|\\b(?:we|always|project|repo|repository) +)(?:uses?|install with) +${MANAGER}(?= *(?:$|[.,;(]|only|exclusively|instead|rather|(?:for|as|to) +(?:\\w+ +){0,2}(?:package|dependenc|install)))`,
  `(?:install +(?:\\w+ +)?${PACKAGES}|${PACKAGES} +are +(?:managed|installed)) +(?:with|by|using|via) +${MANAGER}(?= *(?:$|[.,;(]))`,
  `package +manag(?:er|ement) *[:|] *${MANAGER}(?![\\w-])`,
].map((wording) => new RegExp(wording, "di"));

const ANY_MANAGER = new RegExp(MANAGER, "gi");
const FOR_OTHERS = /\b(?:users?|consumers?|global\w*|publish\w*|generated|either|or)\b/i;

export function managerOf(statement: Statement): ManagerMention[] {
  if (statement.file.isProcedure || isGeneralAdvice(statement.file)) return [];
  const offered = allMatches(statement.text, ANY_MANAGER).filter((match) =>
    speaksOfWhatExists(statement, shift(spanOf(match), statement.start)),
  );
  if (offered.length === 0 || new Set(offered.map(([name]) => name.toLowerCase())).size !== 1) return [];
  const text = statement.kind === "code" ? statement.text : withoutMarkup(statement.text);
  const [words] = WORDINGS.flatMap((wording) => {
    const match = wording.exec(text);
    return (match && wordsOf(match, "manager")) ?? [];
  });
  if (!words || FOR_OTHERS.test(`${text} ${topicOf(statement)}`)) return [];
  const span = shift(words, statement.start);
  return speaksOfWhatExists(statement, span) ? [{ statement, span, manager: words.text.toLowerCase() }] : [];
}
