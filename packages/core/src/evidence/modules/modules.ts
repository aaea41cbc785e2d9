import { posix } from "node:path";
import { groupBy, unique } from "../../collections.ts";
import { messageOf } from "../../errors.ts";
import { listOf } from "../../text/wording.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { codeFiles, isOwn } from "../words/code-files.ts";
import type { ModuleFile } from "./analyzer.ts";
import { analyzersFor, OTHER_LANGUAGES } from "./registry.ts";

export interface AnalyzedFile extends ModuleFile {
  text: string;
}

/** `shop.cart`, `shop/cart` and `shop/cart.ts` have the same segments, as do `line-item` and `line_item`. */
export function segmentsOf(name: string): string {
  return `/${name
    .replace(/\.(?:[cm]?[jt]sx?|py|clj[sc]?|kt)$/, "")
    .replace(/\./g, "/")
    .replaceAll("-", "_")}/`.replace(/\/+/g, "/");
}

/** A bare word is too often a product or a concept to be taken for a module. */
export function isQualified(name: string): boolean {
  return /\w[./]\w/.test(name);
}

/**
 * The files of the module of this name, with those below it. Only files whose path has its last segment are analyzed,
 * so the cost follows the pile.
 */
export async function moduleFinder(
  names: readonly string[],
  gathering: Gathering,
): Promise<(name: string) => AnalyzedFile[]> {
  const { get, facts, instruments, tree, skip } = gathering;
  const endings = unique(names.map((name) => `/${segmentsOf(name).split("/").at(-2)}/`));
  const own = names.length === 0 ? [] : (await get(codeFiles)).filter(isOwn);
  const paths = own.filter((path) => endings.some((ending) => segmentsOf(path).includes(ending)));
  const analyzers = analyzersFor(facts.config.analyzers, instruments);
  const analyzed: AnalyzedFile[] = [];
  for (const [analyzer, files] of groupBy(paths, (path) =>
    analyzers.find(({ extensions }) => extensions.includes(posix.extname(path))),
  )) {
    if (!analyzer) {
      const languages = unique(files.flatMap((path) => OTHER_LANGUAGES[posix.extname(path)] ?? [])).sort();
      if (languages.length > 0) skip(`modules in ${listOf(languages, 10)}`, "no analyzer is configured");
      continue;
    }
    const texts = await readTexts(tree, files);
    try {
      const modules = await analyzer.analyze([...texts].map(([path, text]) => ({ path, text })));
      analyzed.push(
        ...modules
          .filter(({ path }) => texts.has(path))
          .map((module) => ({ ...module, text: texts.get(module.path) ?? "" })),
      );
    } catch (error) {
      skip(`modules in ${analyzer.language}`, messageOf(error));
    }
  }
  return (name) => analyzed.filter((module) => segmentsOf(module.name).includes(segmentsOf(name)));
}
