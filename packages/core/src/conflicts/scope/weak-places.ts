import { isTaggedExample } from "../../claims/example-passages.ts";
import { isInEarlierEntry } from "../../parse/stamped-entries.ts";
import { isGeneralAdvice, isPutAway } from "../../pile/traits.ts";
import { isOfOneDay, isRetired } from "../../pile/working-papers.ts";
import { contains } from "../../text/span.ts";
import { isTaskFile } from "../../work/labels.ts";
import { lineOf, type Position } from "../position.ts";

const ASIDE_COLUMN = /^\W*(?:examples?|before|old|was|from|previous(?:ly)?|former(?:ly)?|original)\b/i;

/** A rule may import these, which tell a package's users what each release changed. */
const RELEASE_NOTES = /(?:^|\/)(?:MIGRATION|MIGRATING|UPGRADE|UPGRADING)\.md$/;

function isInAsideColumn({ statement: { cells, block }, span }: Position): boolean {
  const column = cells?.findIndex((cell) => contains(cell, span)) ?? -1;
  return ASIDE_COLUMN.test(block.columns?.[column] ?? "");
}

/** A paragraph of many short lines may have a fact on each, but one line of this length is an account. */
const ACCOUNT_LENGTH = 600;

function isInLongLine(position: Position): boolean {
  const { start, end } = lineOf(position);
  return end - start >= ACCOUNT_LENGTH;
}

/** Where a value or a stance is seldom what the project holds today, whatever its own words. */
const WEAK_PLACES: ((position: Position) => boolean)[] = [
  ({ statement: { file } }) => isGeneralAdvice(file) || (isPutAway(file.path) && file.role === "log"),
  ({ statement: { file } }) => file.loading !== "start" && isRetired(file),
  ({ statement, stance }) => stance === "for" && isInEarlierEntry(statement),
  ({ statement, stance }) => stance === "for" && isOfOneDay(statement.file),
  ({ statement: { file } }) => RELEASE_NOTES.test(file.path),
  isInAsideColumn,
  ({ statement, span }) => isTaggedExample(statement.file, span),
  // A task's file, and a note's long account, tell what was met on the way.
  ({ statement, stance, topic }) => stance === "for" && isTaskFile(statement.file) && !topic.startsWith("numbering"),
  (position) => position.statement.file.role !== "instruction" && isInLongLine(position),
];

export function isInWeakPlace(position: Position): boolean {
  return WEAK_PLACES.some((holds) => holds(position));
}
