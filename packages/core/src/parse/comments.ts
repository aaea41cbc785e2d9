import { endOfFence } from "./fences.ts";
import type { Words } from "./inline.ts";

// Fences and code spans are matched only so that a comment shown as an example in them is passed over.
const CODE_OR_COMMENT = /^[ \t>]*(?<fence>`{3,}(?!`)(?=[^`\n]*$)|~{3,})|`[^`\n]{1,500}`|<!--|<\/?claude-mem-context>/gm;

/** The HTML comments outside code, and the one tag that a tool uses as it would a comment. */
export function commentsOf(text: string): Words[] {
  return scanComments(text).comments;
}

/** The same, and the closing fences that the text lacks, each with the place where it belongs. */
export function scanComments(text: string): { comments: Words[]; missingFences: Words[] } {
  const comments: Words[] = [];
  const missingFences: Words[] = [];
  const scanner = CODE_OR_COMMENT;
  scanner.lastIndex = 0;
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    if (match.groups?.fence) {
      const { end, missing } = endOfFence(text, match[0], scanner.lastIndex);
      if (missing) missingFences.push({ start: end, end, text: missing });
      scanner.lastIndex = end;
    }
    if (!match[0].startsWith("<")) continue;
    if (match[0] === "<!--") {
      const closing = text.indexOf("-->", match.index + 2);
      if (closing === -1) break;
      scanner.lastIndex = closing + 3;
    }
    comments.push({ start: match.index, end: scanner.lastIndex, text: text.slice(match.index, scanner.lastIndex) });
  }
  return { comments, missingFences };
}
