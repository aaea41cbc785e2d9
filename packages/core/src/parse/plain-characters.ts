import { isAscii } from "../text/pattern.ts";

const BULLET = /^([ \t]*)([•◦▪▫‣⁃●○■·–—])(?= )/gm;

/** These also open a line of wrapped prose, so they are bullets only where a list can start or go on. */
const DOUBTFUL_BULLET = /[·–—]/;
const BEFORE_ITEM = /^\s*(?:$|[#·–—])|: ?$/;

function withPlainBullets(text: string): string {
  return text.replace(BULLET, (whole, indent: string, bullet: string, at: number) => {
    const before = at < 2 ? "" : text.slice(text.lastIndexOf("\n", at - 2) + 1, at - 1);
    return DOUBTFUL_BULLET.test(bullet) && !BEFORE_ITEM.test(before) ? whole : `${indent}-`;
  });
}

/** The text as a plain editor would have saved it. Each replacement is one unit long, so that offsets still hold. */
export function withPlainCharacters(text: string): string {
  if (isAscii(text) && !text.includes("\t")) return text;
  const plain = text
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
  // A tab that indents a line keeps its meaning.
  const spaced = plain.includes("\t") ? plain.replace(/\S *\t[ \t]*/g, (gap) => gap.replaceAll("\t", " ")) : plain;
  return withPlainBullets(spaced);
}
