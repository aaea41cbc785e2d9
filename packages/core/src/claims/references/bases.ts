import { memoize, unique } from "../../collections.ts";
import { parentsOf, type Statement } from "../../parse/statement.ts";
import { isFileName, isPathLike } from "./path-shapes.ts";

const WORD = /[^\s`*"'(),:;|]+/g;

function foldersIn(text: string): string[] {
  if (!text.includes("/")) return [];
  const words = (text.match(WORD) ?? []).map((word) => word.replace(/\.$/, ""));
  return words.filter((word) => word.includes("/") && isPathLike(word) && !isFileName(word)).reverse();
}

/** The folders that a statement's parents, lead and headings name, the nearest first. */
export const basesOf = memoize((statement: Statement): string[] => {
  const above = [...parentsOf(statement), statement.lead].map((near) => near?.text ?? "");
  return unique([...above, ...statement.headings.toReversed()].flatMap(foldersIn)).slice(0, 6);
});
