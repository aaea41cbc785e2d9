import type { Relation } from "../../claims/code/structure.ts";
import { extensionOf } from "../../claims/references/path-shapes.ts";
import type { CodeReceipt } from "../../report/types.ts";
import { codeReceipt } from "../code-receipt.ts";
import { type AnalyzedFile, moduleFinder, segmentsOf } from "../modules/modules.ts";
import { searchedCode } from "../searched-code.ts";
import type { Gathering } from "../source.ts";
import { receiptOf } from "../words/search.ts";
import { statedLocations } from "./location-mentions.ts";

export interface ComparedLocation {
  relation: Relation;
  /** The file that is named, if it has the symbol or module. */
  holder?: string | undefined;
  /** Or else where that is declared. */
  home?: CodeReceipt | undefined;
}

function moduleReceipt({ path, text, name, declaration }: AnalyzedFile): CodeReceipt {
  return declaration
    ? codeReceipt(path, text, declaration)
    : { source: "code", file: path, quote: `is the module ${name}` };
}

function isSameLanguage(one: string, other: string): boolean {
  const languageOf = (path: string): string =>
    extensionOf(path)
      .replace(/^(?:[cm]?[jt]sx?|vue|svelte)$/, "js")
      .replace(/^kts?$/, "java");
  return languageOf(one) === languageOf(other);
}

/** `shop.cart` or `shop/cart`, but not `Cart.total` or `cart.ts`. */
const MODULE = /^[a-z][\w-]*(?:[./][a-z][a-z\d_-]*)+$/;

export async function comparedLocations(gathering: Gathering): Promise<ComparedLocation[]> {
  const stated = await gathering.get(statedLocations);
  if (stated.length === 0) return [];
  await gathering.get(searchedCode);
  const modules = stated.map(({ relation }) => relation.subject).filter((name) => MODULE.test(name));
  const filesOf = await moduleFinder(modules, gathering);
  return stated.map(({ relation, paths, holder, declaration }): ComparedLocation => {
    const { subject } = relation;
    if (!MODULE.test(subject)) {
      const found = declaration?.found;
      // Code in another language may well declare the same name for something else.
      const isKin = found && isSameLanguage(found.path, paths[0]);
      return { relation, holder, home: isKin ? receiptOf(found) : undefined };
    }
    const files = filesOf(subject);
    const own = files.find(({ path }) => paths.includes(path));
    const exact = files.find(({ name }) => segmentsOf(name).endsWith(segmentsOf(subject)));
    return own ? { relation, holder: own.path } : { relation, home: exact && moduleReceipt(exact) };
  });
}
