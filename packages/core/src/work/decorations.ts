import { memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { labelsIn } from "./labels.ts";
import { statusIn } from "./status.ts";

const PICTURE = /^[* ]*(?:\d+\. )?([\u2300-\u2BFF]|[\uD83C-\uD83E].)/;
/** A plan may well have one or two signs of its own, for work that is next or far off. */
const MIN_PICTURES = 3;

const isDecorated = memoize((file: PileFile): boolean => {
  const headings = documentOf(file).statements.filter(({ kind }) => kind === "heading");
  const pictures = new Set(headings.flatMap(({ text }) => PICTURE.exec(text)?.[1] ?? []));
  return [...pictures].filter((picture) => !statusIn(picture)).length >= MIN_PICTURES;
});

/**
 * A heading without its picture, in a file that gives its headings pictures of all kinds. A note's ticks and
 * hourglasses still mean what they show, but its arrows stand for any flow or cycle.
 */
export function withoutDecoration({ kind, text, file }: Statement): string {
  const picture = kind === "heading" ? PICTURE.exec(text)?.[1] : undefined;
  if (!picture || (file.role !== "instruction" && picture !== "🔄")) return text;
  return labelsIn(text).length === 0 && isDecorated(file) ? text.replace(picture, "") : text;
}
