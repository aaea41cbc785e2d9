/** Where a code block ends. One that its writer forgot to close ends on a blank line, which `missing` would fill. */
export interface FenceEnd {
  end: number;
  missing?: string;
}

/** Samples in these languages hold headings and fences of their own. */
const MAY_HOLD_MARKDOWN = /^(?:md|mdx|mdc|markdown|te?xt|plain(?:text)?|prompt)\b/i;

/** A blank line, then a heading, a bullet or a sentence. A single # is as likely to open a comment. */
const PROSE_RESUMES = /\n[ \t]*\n(?=#{2,6} |[-*] [A-Z`*]|[A-Z][a-z]+ [a-z`].{0,300}[.:]$)/m;

/** `opening` is the fence with its indent, and ends at `from`. */
export function endOfFence(text: string, opening: string, from: number): FenceEnd {
  const fence = opening.replace(/^[ \t>]*/, "");
  const language =
    text
      .slice(from, from + 20)
      .split("\n", 1)[0]
      ?.trim() ?? "";
  const isLiteral = MAY_HOLD_MARKDOWN.test(language);
  // Within code, a line that opens another block shows that this one was left open.
  const opensAnother = language && !isLiteral ? `|^${fence}(?<reopened>[\\w-]+)$` : "";
  const next = new RegExp(`^[ \\t>]*${fence}+[ \\t]*$${opensAnother}`, "gm");
  next.lastIndex = from;
  const match = next.exec(text);
  if (match && !match.groups?.reopened) return { end: next.lastIndex };
  const limit = match?.index ?? text.length;
  const prose = isLiteral ? -1 : text.slice(from, limit).search(PROSE_RESUMES);
  if (prose !== -1) return { end: from + prose + 1, missing: opening };
  const closing = new RegExp(`^[ \\t>]*${fence}+[ \\t]*$`, "gm");
  closing.lastIndex = limit;
  return { end: closing.test(text) ? closing.lastIndex : text.length };
}
