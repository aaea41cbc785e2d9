import type { Facts } from "../checks/check.ts";
import { memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Statement } from "../parse/statement.ts";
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
