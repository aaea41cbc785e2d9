import { memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";

const OFFERS = /\badd\b.{0,80}\b(?:package|composer|deno)\.json/i;

/** The names in a sample that the reader is invited to add to a manifest, and that the file then shows how to run. */
export const offeredScriptsOf = memoize((file: PileFile): ReadonlySet<string> => {
  const offered = documentOf(file).statements.filter(
    ({ kind, lead }) => kind === "code" && OFFERS.test(lead?.text ?? ""),
  );
  return new Set(offered.flatMap(({ text }) => /^"([\w:.-]+)" *:/.exec(text)?.[1] ?? []));
});
