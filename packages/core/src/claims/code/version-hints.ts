import { withoutMarkup } from "../../parse/inline.ts";
import { MAX_STATEMENT_LENGTH, type Statement } from "../../parse/statement.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import { doubtAbout } from "../existence.ts";
import { NOT_PACKAGES, toolKey } from "./tool-names.ts";
import { givesOtherVersion, saysOrLater, type VersionMention } from "./versions.ts";

// A number may stand far from its package, as in a table or a pasted manifest. Only git can tie the two together.

const NUMBER =
  /(?<![\w.<>/-]|[<>]= ?)v?(\d{1,4}\.\d{1,4}(?:\.\d{1,4})?|(?<=[A-Z]\w{2,30} v?)\d{1,3}(?= *(?:$|[,+)|])))(?![\w%]|\.\d)/g;
const WORD = /[A-Za-z][\w.-]*\w/g;
const REACH = 60;

/** Each word before the number and each two in a row, the nearest first. */
function namesIn(before: string, version: string): string[] {
  const words = before.match(WORD) ?? [];
  // A whole number, or one right after a word, belongs to the nearest name or to none.
  const near = version.includes(".") && !/\w v?$/.test(before) ? words : words.slice(-2);
  return near
    .flatMap((word, at) => (at > 0 ? [word, `${near[at - 1]} ${word}`] : word))
    .filter((name) => !NOT_PACKAGES.has(toolKey(name)))
    .reverse();
}

/** The numbers in main instructions that may be the version of something which is named before them. */
export function versionHintsOf(statement: Statement): VersionMention[] {
  if (!isMainInstruction(statement.file) || statement.text.length > MAX_STATEMENT_LENGTH) return [];
  if (!/\d/.test(statement.text) || statement.kind === "heading") return [];
  const text = withoutMarkup(statement.text).replace(/\]\([^()]*\)/g, (target) => " ".repeat(target.length));
  return allMatches(text, NUMBER).flatMap(({ 0: whole, 1: version = "", index }): VersionMention[] => {
    const end = index + whole.length;
    const start = end - version.length;
    const [before = "", after = ""] = [text.slice(0, start), text.slice(end)].map((part) => part.replace(/ +/g, " "));
    const span = shift({ start, end }, statement.start);
    if (saysOrLater(before, after) || givesOtherVersion(statement, before, after)) return [];
    if (doubtAbout(statement, span, "made")) return [];
    const subjects = namesIn(before.slice(-REACH), version);
    const traits = { isMinimum: false, isDeclared: false, isAsserted: false, isAside: false, isCurrent: false };
    return [{ statement, span, subjects, version, ...traits, isCaret: /\^v?$/.test(before), isImage: false }];
  });
}
