import type { Block, Statement } from "../parse/statement.ts";

const OPENING = /^(?:(?:flowchart|graph) +(?:T[DB]|BT|LR|RL)|(?:sequence|class|state|er)Diagram(?:-v2)?)\b/;
const SYNTAX = /--[->|]|-\.->|==>|->>|%%|\w[[{]|^ *(?:subgraph|class(?:Def)?|style|participant|actor) /m;

/** Leaves out Mermaid that stands outside a code fence, where a node's id looks like a name. */
export function withoutDiagrams(statements: readonly Statement[]): Statement[] {
  let last: Block | undefined;
  let isDrawn = false;
  return statements.filter(({ block, file, text, kind }) => {
    if (block !== last) {
      const goesOn = isDrawn && kind !== "heading" && SYNTAX.test(file.text.slice(block.start, block.end));
      isDrawn = goesOn || (kind === "sentence" && OPENING.test(text));
    }
    last = block;
    return !isDrawn;
  });
}
