import { compareText } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Spelling } from "../report/snapshot-types.ts";
import type { Variant } from "./clusters.ts";

/** The most used first. */
export function spellingsOf(variants: readonly Variant[], inCode?: ReadonlySet<string>): Spelling[] {
  const spellings = variants.map((uses): Spelling => {
    const [{ text }] = uses;
    const places = uses.map(({ statement: { file }, start }) => ({
      file: file.path,
      line: documentOf(file).lines.lineAt(start),
    }));
    return { text, count: uses.length, places, ...(inCode && { inCode: inCode.has(text) }) };
  });
  return spellings.sort((a, b) => b.count - a.count || compareText(b.text, a.text));
}
