import type { Facts } from "../checks/check.ts";
import { memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { isWorkingPaper } from "../pile/working-papers.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { cueAbout } from "./existence.ts";

/** Each look-up reads the whole pile, so their number is bounded. */
const MAX_NAMES = 200;

function awaits(statement: Statement, name: string): boolean {
  const at = statement.text.indexOf(name);
  const [before = "", after = ""] = [statement.text[at - 1], statement.text[at + name.length]];
  if (at === -1 || /\w/.test(before + after)) return false;
  const start = statement.start + at;
  return cueAbout(statement, { start, end: start + name.length }) === "planned";
}

/** Tells whether some line of the pile has a name among the things still to be built. */
export const awaitedIn = memoize(({ files }: Facts): ((name: string) => boolean) => {
  // The plan of one task is kept when the task is done or dropped.
  const current = files.filter((file) => !isWorkingPaper(file));
  let asked = 0;
  return memoizeText((name) => {
    asked += 1;
    return (
      asked <= MAX_NAMES &&
      current.some((file) => file.text.includes(name) && documentOf(file).statements.some((one) => awaits(one, name)))
    );
  });
});

const TO_COME = /\b(?:future|planned|not (?:yet )?(?:built|implemented)|to be implemented|phase \d|roadmap|mvp)\b/gi;

/** A project's first file has some word on its future anyway. The guide to one folder has none, unless it is a design. */
const MIN_SIGNS = { project: 4, folder: 1 };

/** Whether it describes what is to be built along with what is there, so that a name which never existed may be either. */
export const isPartlyPlan = memoize(
  ({ text, folder }: PileFile): boolean =>
    (text.match(TO_COME)?.length ?? 0) >= (folder === "" ? MIN_SIGNS.project : MIN_SIGNS.folder),
);
