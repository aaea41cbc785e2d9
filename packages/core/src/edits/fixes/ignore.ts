import type { Cite } from "../../checks/check.ts";
import { InputError } from "../../errors.ts";
import { documentOf } from "../../parse/document.ts";
import type { Kind } from "../../report/types.ts";
import { oneLine } from "../../text/wording.ts";
import { statementAt } from "../entries.ts";
import { type FileChange, planOf, RefusedError } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

/** These set places against each other, so silencing one place is enough. */
const RELATIONS: Kind[] = [
  "instruction-conflict",
  "contradiction",
  "disagreement",
  "closed-but-open",
  "restatement",
  "name-cluster",
];

/** Above the whole block, since a comment within a table or a code block would break it. */
function above(cite: Cite, comment: string): FileChange {
  const { file } = cite;
  const { lines, frontmatter } = documentOf(file);
  const start = statementAt(cite)?.block.start ?? lines.span(lines.lineAt(cite.span.start)).start;
  if (start < frontmatter.end) throw new RefusedError("A comment cannot stand in frontmatter. Reject the finding.");
  const indent = /^[ \t>]*/.exec(file.text.slice(start))?.[0] ?? "";
  return { file, start, end: start, text: `${indent}${comment}\n` };
}

export function ignoreFix({ kind, check, cites }: Fixable, reason: string): Fix {
  if (kind === "security") throw new RefusedError("A comment cannot silence a security finding. Reject it instead.");
  const words = oneLine(reason).replace(/-{2,}/g, "-");
  if (words === "") throw new InputError("An ignore comment needs a reason. Say why this is not a problem.");
  const comment = `<!-- pilecheck-ignore ${check}: ${words} -->`;
  const changes = (RELATIONS.includes(kind) ? cites.slice(0, 1) : cites).map((cite) => above(cite, comment));
  return { ...planOf(`Ignore ${check}: ${words}`, changes), proven: false };
}
