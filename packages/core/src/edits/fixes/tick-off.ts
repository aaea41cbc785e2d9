import type { Cite } from "../../checks/check.ts";
import { documentOf } from "../../parse/document.ts";
import { isAccount } from "../../parse/statement.ts";
import { statementAt } from "../entries.ts";
import { type FileChange, planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";
import { dropping, placeOf } from "./sides.ts";

function ticking(cite: Cite): FileChange | undefined {
  const statement = statementAt(cite);
  if (statement?.kind !== "item" || statement.checked || isAccount(statement)) return undefined;
  const { file, block } = statement;
  const first = documentOf(file).statements.find((other) => other.block === block) ?? statement;
  const box = file.text.slice(block.start, first.start).indexOf("[ ]");
  if (box === -1) return { file, start: first.start, end: first.start, text: "[x] " };
  return { file, start: block.start + box + 1, end: block.start + box + 2, text: "x" };
}

/** The first receipt is the line that lists the work as open. That two lines mean one task is likely, never proved. */
export function tickFixes({ cites: [open] }: Fixable): Fix[] {
  if (!open) return [];
  const ways = { "Tick off": ticking(open), Drop: dropping(open) };
  return Object.entries(ways).flatMap(([verb, change]) =>
    change ? { ...planOf(`${verb} the finished work in ${placeOf(open)}`, [change]), proven: false } : [],
  );
}
