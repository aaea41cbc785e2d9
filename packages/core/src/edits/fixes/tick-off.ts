import type { Cite } from "../../checks/check.ts";
import { documentOf } from "../../parse/document.ts";
import { isAccount } from "../../parse/statement.ts";
import { listOf } from "../../text/wording.ts";
import { dropping, placeOf, statementAt } from "../entries.ts";
import { type FileChange, planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

function ticking(cite: Cite): FileChange | undefined {
  const statement = statementAt(cite);
  if (statement?.kind !== "item" || statement.checked || isAccount(statement)) return undefined;
  const { file, block } = statement;
  const first = documentOf(file).statements.find((other) => other.block === block) ?? statement;
  const box = file.text.slice(block.start, first.start).indexOf("[ ]");
  if (box === -1) return { file, start: first.start, end: first.start, text: "[x] " };
  return { file, start: block.start + box + 1, end: block.start + box + 2, text: "x" };
}

/** That two lines mean one task is likely, never proved. Where no receipt says which is open, the first is. */
export function tickFixes({ cites }: Fixable): Fix[] {
  const open = cites.filter(({ claim }, at) => claim === "open" || at === 0);
  return Object.entries({ "Tick off": ticking, Drop: dropping }).flatMap(([verb, change]) => {
    const changes = open.flatMap((cite) => change(cite) ?? []);
    const summary = `${verb} the finished work in ${listOf(open.map(placeOf))}`;
    return changes.length > 0 ? { ...planOf(summary, changes), proven: false } : [];
  });
}
