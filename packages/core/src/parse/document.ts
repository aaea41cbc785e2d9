import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { Lines } from "../text/lines.ts";
import { blank, replaceSpans } from "../text/span.ts";
import { commentsOf } from "./comments.ts";
import { type Frontmatter, frontmatterOf } from "./frontmatter.ts";
import { type GeneratedBlock, generatedBlocks } from "./generated.ts";
import { type Ignore, ignoresOf } from "./ignores.ts";
import type { Words } from "./inline.ts";
import type { Statement } from "./statement.ts";
import { blockTokens, statementsOf } from "./statements.ts";

export interface Document {
  lines: Lines;
  frontmatter: Frontmatter;
  comments: Words[];
  generated: GeneratedBlock[];
  ignores: Ignore[];
  /** In order. Frontmatter, comments and generated blocks yield none. */
  statements: Statement[];
}

/** Each replacement is one unit long, so that offsets still hold. */
function withPlainCharacters(text: string): string {
  return text
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

export const documentOf = memoize((file: PileFile): Document => {
  const text = withPlainCharacters(file.text);
  const lines = new Lines(text);
  const frontmatter = frontmatterOf(text);
  const comments = commentsOf(text);
  const generated = generatedBlocks(comments, text.length);
  const silent = [{ start: 0, end: frontmatter.end }, ...generated, ...comments].sort((a, b) => a.start - b.start);
  // Blanks at the start of a line would read as indented code, so the block parser sees the text without them.
  const tokens = blockTokens(replaceSpans(text, silent, (words) => words.replace(/[^\n]/g, "")));
  return {
    lines,
    frontmatter,
    comments,
    generated,
    ignores: ignoresOf(comments, tokens, lines),
    statements: statementsOf(file, blank(text, silent), lines, tokens),
  };
});
