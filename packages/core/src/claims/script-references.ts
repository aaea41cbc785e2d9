import { wordsOf } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import { shift } from "../text/span.ts";
import type { ScriptReference } from "./claim.ts";

const NAME = "[\\w][\\w:.-]{0,80}(?<![:.])(?![\\w/*<{$[-]|[:.][\\w*<{$[])";

// Yarn and Bun also run binaries and files, and a bare word after pnpm may be built in. A colon marks a script.
const SCRIPT_CALL = new RegExp(
  `\\b(?:(npm|pnpm) +run(?:-script)?|(pnpm|yarn|bun)(?: +run)?(?= +[\\w-]+:\\w)) +(${NAME})`,
  "dg",
);

export function scriptReferencesOf(statement: Statement): ScriptReference[] {
  const { text, kind } = statement;
  if (text.includes("--if-present")) return [];
  return [...text.matchAll(SCRIPT_CALL)].flatMap((match): ScriptReference[] => {
    const name = wordsOf(match, 3);
    // In prose, "npm run" may be followed by any word.
    const isCommand =
      kind === "code" || text.slice(0, match.index).split("`").length % 2 === 0 || name?.text.includes(":");
    if (!name || !isCommand) return [];
    const runner = match[1] ?? match[2] ?? "";
    return [{ type: "script", statement, span: shift(name, statement.start), runner, name: name.text }];
  });
}
