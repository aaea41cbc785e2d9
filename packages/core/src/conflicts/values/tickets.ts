import { wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { shorten } from "../../text/wording.ts";
import { folderOf } from "../../tree/paths.ts";
import { isTaskFile, labelsIn } from "../../work/labels.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { bagOf, contentWords } from "../words.ts";

/** A ticket's number and its title. Numbers that each document counts anew, such as "Step 2" or "FR-1", are left out. */
const ENTRY =
  /^\W*(?<id>(?:task|adr|ticket)[ -]?\d{3,4}|v\d+\.\d+-\d+)\]? *[:–—\] -] *(?<title>\p{L}[^:(–—|]*?)(?= +[-–—←] | *[(|]|$)/diu;

function ticketsIn(passage: Passage): Position[] {
  const { text, statement } = passage;
  const match = statement.kind === "heading" || statement.kind === "item" ? ENTRY.exec(text) : null;
  const [id, title] = match ? [wordsOf(match, "id"), wordsOf(match, "title")] : [];
  if (!id || !title || labelsIn(title.text)[0]?.start === 0 || isAccount(statement)) return [];
  // In "TASK013 can proceed", the number is the subject of a sentence.
  if (/^ +\p{Ll}/u.test(text.slice(id.end))) return [];
  const words = contentWords(title.text.replace(/[/-]/g, " "));
  if (words.length < 3) return [];
  const topic = `ticket ${id.text.toLowerCase().replace(/[ -](?=\d{3})/, "")}`;
  return [
    positionAt(passage, title, { topic, object: bagOf(words), says: `has ${id.text} as "${shorten(title.text, 50)}"` }),
  ];
}

function shareNoWord(a: Position, b: Position): boolean {
  const starts = ({ object }: Position): string[] => object.split(" ").map((word) => word.slice(0, 4));
  return !starts(a).some((start) => starts(b).includes(start));
}

/** Folders of task files may each count from one. */
function areCountedApart({ statement: { file: a } }: Position, { statement: { file: b } }: Position): boolean {
  return isTaskFile(a) && isTaskFile(b) && folderOf(a.path) !== folderOf(b.path);
}

/** One ticket number on two unrelated pieces of work. */
export const tickets: Matter = {
  exceptions: [],
  read: (passages) => passages.flatMap(ticketsIn),
  clash: (a, b) => shareNoWord(a, b) && !inOneFile(a, b) && !areCountedApart(a, b),
};
