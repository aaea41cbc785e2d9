import { statementsOfToday } from "../../claims/code/statements.ts";
import { type StyleMention, stylesOf } from "../../claims/code/style.ts";
import { groupBy } from "../../collections.ts";
import { folderOf, isWithin, nameOf } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { codeFiles, isOwn } from "../words/code-files.ts";
import type { StyleSetting } from "./formatters.ts";

export interface ConfiguredStyle extends StyleSetting {
  path: string;
  text: string;
}

export interface ComparedStyle {
  mention: StyleMention;
  /** Every setting of its trait for its languages and its folder. */
  settings: ConfiguredStyle[];
}

const SOURCE = /\.(ts|js|py|rs|go|java|kt|rb|cs|php|swift|scala|ex|dart|c|cpp)x?$/;

async function configuredStyles({ index, tree, skip }: Gathering): Promise<ConfiguredStyle[]> {
  const { FORMATTERS } = await import("./formatters.ts");
  const readerOf = (path: string) => FORMATTERS.find(([pattern]) => pattern.test(nameOf(path)))?.[1];
  const found: ConfiguredStyle[] = [];
  for (const [path, text] of await readTexts(
    tree,
    index.files.filter((path) => readerOf(path) && isOwn(path)),
  )) {
    try {
      found.push(...((await readerOf(path)?.(text)) ?? []).map((setting) => ({ ...setting, path, text })));
    } catch {
      skip(`formatter settings in ${path}`, "it does not parse");
    }
  }
  return found;
}

/** A rule that names no language is about the one that most files of its folder are in. */
function mainExtension(files: readonly string[], folder: string): string[] {
  const extensions = files.filter((path) => isWithin(folder, path)).flatMap((path) => SOURCE.exec(path)?.[1] ?? []);
  const [most] = [...groupBy(extensions, (extension) => extension).values()].sort((a, b) => b.length - a.length);
  return most ? [most[0]] : [];
}

export async function comparedStyles({ facts, get }: Gathering): Promise<ComparedStyle[]> {
  const mentions = statementsOfToday(facts).flatMap(stylesOf);
  if (mentions.length === 0) return [];
  const [configured, files] = [await get(configuredStyles), await get(codeFiles)];
  return mentions.map((mention) => {
    const { folder } = mention.statement.file;
    const extensions = mention.extensions.length > 0 ? mention.extensions : mainExtension(files, folder);
    const near = configured.filter(
      ({ trait, path }) => trait === mention.trait && (isWithin(folder, path) || isWithin(folderOf(path), folder)),
    );
    const covering = near.filter(({ covers }) => extensions.length === 0 || extensions.some(covers));
    const agreeing =
      mention.extensions.length === 0 ? near.filter(({ value, key }) => key && value === mention.value) : [];
    return { mention, settings: [...agreeing, ...covering] };
  });
}
