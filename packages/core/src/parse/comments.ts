import type { Words } from "./inline.ts";

// Fences and code spans are matched only so that a comment shown as an example in them is passed over.
const CODE_OR_COMMENT = /^[ \t>]*(?<fence>`{3,}(?=[^`\n]*$)|~{3,})|`[^`\n]{1,500}`|<!--|<\/?claude-mem-context>/gm;

function endOfFence(text: string, fence: string, from: number): number {
  const closing = new RegExp(`^[ \\t>]*${fence}+[ \\t]*$`, "gm");
  closing.lastIndex = from;
  return closing.test(text) ? closing.lastIndex : text.length;
}

/** The HTML comments outside code, and the one tag that a tool uses as it would a comment. */
export function commentsOf(text: string): Words[] {
  const comments: Words[] = [];
  const scanner = new RegExp(CODE_OR_COMMENT);
  for (let match = scanner.exec(text); match; match = scanner.exec(text)) {
    const fence = match.groups?.fence;
    if (fence) scanner.lastIndex = endOfFence(text, fence, scanner.lastIndex);
    if (!match[0].startsWith("<")) continue;
    if (match[0] === "<!--") {
      const closing = text.indexOf("-->", match.index + 2);
      if (closing === -1) break;
      scanner.lastIndex = closing + 3;
    }
    comments.push({ start: match.index, end: scanner.lastIndex, text: text.slice(match.index, scanner.lastIndex) });
  }
  return comments;
}
