import type { Block, Statement } from "./statement.ts";

const OPENING = /^(?:(?:flowchart|graph) +(?:T[DB]|BT|LR|RL)|(?:sequence|class|state|er)Diagram(?:-v2)?)\b/;
const SYNTAX = /--[->|]|-\.->|==>|->>|%%|\w[[{]|^ *(?:subgraph|class(?:Def)?|style|participant|actor) /m;

const PLAIN_LANGUAGES = new Set(["", "text", "txt", "plaintext", "plain", "tree"]);

/** A block of code in no language, as a tree or an outline is. */
export function isPlainText({ language = "" }: Block): boolean {
  return PLAIN_LANGUAGES.has(language);
}

export function isChart({ language }: Block): boolean {
  return language === "mermaid";
}

/** Leaves out Mermaid, fenced or not. A node's id looks like a name, and its label holds within its own diagram. */
export function withoutDiagrams(statements: readonly Statement[]): Statement[] {
  let last: Statement | undefined;
  let isLoose = false;
  let isFenced = false;
  return statements.filter((statement) => {
    const { block, file, text, kind } = statement;
    if (block !== last?.block) {
      const goesOn =
        isLoose && file === last?.file && kind !== "heading" && SYNTAX.test(file.text.slice(block.start, block.end));
      isLoose = goesOn || (kind === "sentence" && OPENING.test(text));
      isFenced = kind === "code" && (isChart(block) || OPENING.test(text));
    }
    last = statement;
    return !isLoose && !isFenced;
  });
}
