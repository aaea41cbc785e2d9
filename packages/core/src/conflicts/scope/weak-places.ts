import { isInEssay } from "../../claims/records.ts";
import { isGeneralAdvice, isPutAway } from "../../pile/traits.ts";
import { contains } from "../../text/span.ts";
import { isTaskFile } from "../../work/labels.ts";
import type { Position } from "../position.ts";

const ASIDE_COLUMN = /^\W*(?:examples?|before|old|was|from|previous(?:ly)?|former(?:ly)?|original)\b/i;

function isInAsideColumn({ statement: { cells, block }, span }: Position): boolean {
  const column = cells?.findIndex((cell) => contains(cell, span)) ?? -1;
  return ASIDE_COLUMN.test(block.columns?.[column] ?? "");
}

/** Where a value or a stance is seldom what the project holds today, whatever its own words. */
const WEAK_PLACES: ((position: Position) => boolean)[] = [
  ({ statement: { file } }) => isGeneralAdvice(file) || (isPutAway(file.path) && file.role === "log"),
  isInAsideColumn,
  // A task's file, and a note's long account, tell what was met on the way.
  ({ statement, stance, topic }) => stance === "for" && isTaskFile(statement.file) && !topic.startsWith("numbering"),
  ({ statement }) => statement.file.role !== "instruction" && isInEssay(statement),
];

export function isInWeakPlace(position: Position): boolean {
  return WEAK_PLACES.some((holds) => holds(position));
}
