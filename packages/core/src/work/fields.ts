import { groupBy } from "../collections.ts";
import type { Statement } from "../parse/statement.ts";
import { labelsIn } from "./labels.ts";
import { statusIn } from "./status.ts";

const KEY = /^[* ]{0,3}([\p{L}][\p{L} ]{0,24})\*{0,2}[:：]/u;
const MIN_REPEATS = 3;

/** A line with a box, a number or a status of its own is work, whatever it opens with. */
function keyOf({ kind, text, checked }: Statement): string | undefined {
  const key = kind === "item" && checked === undefined ? KEY.exec(text)?.[1] : undefined;
  return key && !statusIn(text) && labelsIn(key).length === 0 ? key : undefined;
}

/** Tells the lines, such as "Estimate: 2 hours", that many tasks of a file have. They describe work in any language, and are none. */
export function fieldsIn(statements: readonly Statement[]): (statement: Statement) => boolean {
  const keyed = [...groupBy(statements, keyOf)].filter(([key, same]) => key && same.length >= MIN_REPEATS);
  const fields = new Set(keyed.flatMap(([, same]) => same));
  return (statement) => fields.has(statement);
}
