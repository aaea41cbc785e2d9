import type { NameMention } from "../../claims/code/names.ts";
import { fileSaidToHave } from "../../claims/code/structure.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import { joinPath } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { PASSES_ON } from "./location-mentions.ts";
import type { NamedThing } from "./mentions.ts";

/** Of the names that the code lacks, those that are said to be in one of its files. No library accounts for these. */
export async function placedMentions(
  absent: ReadonlySet<NamedThing>,
  { index, tree }: Gathering,
): Promise<Set<NameMention>> {
  const placed = [...absent].flatMap(({ mentions }) =>
    mentions.flatMap((mention) => {
      const file = mention.isDoubted ? undefined : fileSaidToHave(mention);
      const isTemplate = file?.includes(".env.");
      const paths = file && (isTemplate || isSourceFile(file)) ? index.endingIn(joinPath(file)) : [];
      return paths.length > 0 ? [{ mention, paths, isTemplate }] : [];
    }),
  );
  if (placed.length === 0) return new Set();
  const texts = await readTexts(
    tree,
    placed.flatMap(({ paths }) => paths),
  );
  const lacking = placed.filter(({ mention, paths, isTemplate }) =>
    paths.every((path) => {
      const text = texts.get(path);
      // A template keeps its optional variables in comments.
      return text !== undefined && !(isTemplate ? text.includes(mention.name) : PASSES_ON.test(text));
    }),
  );
  return new Set(lacking.map(({ mention }) => mention));
}
