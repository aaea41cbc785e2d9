import { memoize } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import type { PileFile } from "../../pile/pile.ts";
import { nameOf } from "../../tree/paths.ts";
import { type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";

const SCRIPT =
  /(?<![\w-])(?:python3?|node|tsx|bash|streamlit run) +(?:\.\/)?(\w[\w./-]*\.(?:py|[cm]?[jt]s|sh))(?![\w./])/d;
const SERVED_MODULE = /(?<![\w-])(?:uvicorn|gunicorn|hypercorn|daphne) +(\w[\w.]*):\w/d;
const CHANGE_OF_FOLDER = /\bcd +([\w./-]+)/g;

function entryPointsIn(passage: Passage): Position[] {
  const { text } = passage.statement;
  const served = SERVED_MODULE.exec(text);
  const match = served ?? SCRIPT.exec(text);
  const target = match && wordsOf(match, 1);
  if (!target) return [];
  const path = served ? target.text.replaceAll(".", "/") : target.text;
  return [positionAt(passage, target, { topic: `run ${nameOf(path)}`, object: path, says: `runs ${target.text}` })];
}

const foldersEntered = memoize(
  ({ text, folder }: PileFile) =>
    new Set(
      [folder, ...[...text.matchAll(CHANGE_OF_FOLDER)].map(([, path = ""]) => path)].map((path) =>
        nameOf(path.replace(/\/$/, "")),
      ),
    ),
);

/** Whether `short` leaves out folders that `long` has, and nothing tells the reader to go there first. */
function fallsShort(short: Position, long: Position): boolean {
  if (!long.object.endsWith(`/${short.object}`)) return false;
  const folder = nameOf(long.object.slice(0, -short.object.length - 1));
  const { passage, statement } = short;
  const withoutCommand = passage.text.replace(SERVED_MODULE, "");
  const around = [withoutCommand, ...passage.introductions, ...statement.headings].join(" ");
  return (
    !foldersEntered(statement.file).has(folder) &&
    !around
      .toLowerCase()
      .split(/[^\w-]+/)
      .includes(folder.toLowerCase())
  );
}

/** One script or served module, run from two places. */
export const entryPoints: Matter = {
  exceptions: ["environment"],
  read: (passages) => currentOf(passages).flatMap(entryPointsIn),
  clash: (a, b) => fallsShort(a, b) || fallsShort(b, a),
};
