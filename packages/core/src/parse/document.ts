import { memoize } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { Lines } from "../text/lines.ts";
import { blank, replaceSpans } from "../text/span.ts";
import { scanComments } from "./comments.ts";
import { type Frontmatter, frontmatterOf } from "./frontmatter.ts";
import { type GeneratedBlock, generatedBlocks } from "./generated.ts";
import { type Ignore, ignoresOf } from "./ignores.ts";
import type { Words } from "./inline.ts";
import { withPlainCharacters } from "./plain-characters.ts";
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

export const documentOf = memoize((file: PileFile): Document => {
  const text = withPlainCharacters(file.text);
  const lines = new Lines(text);
  const frontmatter = frontmatterOf(text);
  const { comments, missingFences } = scanComments(text);
  const generated = generatedBlocks(comments, text.length);
  const silent = [{ start: 0, end: frontmatter.end }, ...generated, ...comments].sort((a, b) => a.start - b.start);
  // Blanks at the start of a line would read as indented code, so the block parser sees the text without them.
  const mends = [...silent.map(({ start, end }) => ({ start, end, text: "" })), ...missingFences].sort(
    (a, b) => a.start - b.start,
  );
  const tokens = blockTokens(replaceSpans(text, mends, (words, mend) => mend.text + words.replace(/[^\n]+/g, "")));
  return {
    lines,
    frontmatter,
    comments,
    generated,
    ignores: ignoresOf(comments, tokens, lines),
    statements: statementsOf(file, blank(text, silent), lines, tokens),
  };
});
