import type { Statement } from "../../parse/statement.ts";
import type { PathReference } from "../claim.ts";
import { linkPath } from "./text-paths.ts";

/** Mermaid makes a node a link with `click ID "target"`, or `click ID href "target"`. */
const CLICK = /^click +\S+ +(?:href +)?"(?=\.{1,2}\/|\w)/;

export function chartLinksOf(statement: Statement): PathReference[] {
  const start = CLICK.exec(statement.text)?.[0].length;
  const end = statement.text.indexOf('"', start);
  if (start === undefined || end === -1) return [];
  return linkPath(statement, { start: 0, target: { text: statement.text.slice(start, end), start, end } });
}
