import { withoutCode, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { contains, shift, spanOf } from "../../text/span.ts";
import type { PathReference } from "../claim.ts";
import { linkPath } from "./text-paths.ts";

const DEFINITION = /^\[(?<label>[^\][^\n]{1,300})\]: +<?(?<target>[^\s<>]{1,500})>?/dgm;
const LABEL = /\[([^\][\n]{1,300})\](?!\()/g;

/**
 * The targets of the reference-style links that a file uses. A definition is no statement, so it takes the context of
 * the first one that uses it.
 */
export function definedLinksOf(statements: readonly Statement[]): PathReference[] {
  const text = statements[0]?.file.text ?? "";
  const definitions = text.includes("]: ") ? [...text.matchAll(DEFINITION)] : [];
  if (definitions.length === 0) return [];
  const users = new Map<string, Statement>();
  const samples = new Set<number>();
  for (const statement of statements.toReversed()) {
    if (statement.kind === "code") samples.add(statement.start);
    else
      for (const [, label = ""] of withoutCode(statement.text).matchAll(LABEL))
        users.set(label.toLowerCase(), statement);
  }
  return definitions.flatMap((match) => {
    const user = users.get(match.groups?.label?.toLowerCase() ?? "");
    const [target, span] = [wordsOf(match, "target"), spanOf(match)];
    if (!user || !target || samples.has(span.start) || contains(user, span)) return [];
    const statement: Statement = { ...user, ...span, kind: "sentence", text: match[0], block: span, cells: [] };
    return linkPath(statement, { ...shift(span, -span.start), target: { ...target, ...shift(target, -span.start) } });
  });
}
