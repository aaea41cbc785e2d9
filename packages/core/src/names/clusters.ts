import type { Facts } from "../checks/check.ts";
import { groupBy, uniqueBy } from "../collections.ts";
import { isManual } from "../conflicts/scope/passages.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { drifting } from "./drift.ts";
import { nameKey, partsOf, plainKey } from "./keys.ts";
import { isSubject, type Use, usesOf, usesOfWords } from "./uses.ts";

/** The uses of one spelling. */
export type Variant = [Use, ...Use[]];

/** Spellings that may be of one name. Whether they are drift or convention is for the code to tell. */
export interface Cluster {
  key: string;
  variants: Variant[];
  /** The glossary's term, when it has one. */
  preferred?: string;
  /** It is the name of the project itself. */
  isProject?: boolean;
}

/** A capital at the start may be the sentence's, so it makes no other spelling. */
function spellingOf({ text }: Use): string {
  return /[-_ ]/.test(text) && !/[a-z][A-Z]/.test(text)
    ? text.toLowerCase()
    : text.charAt(0).toLowerCase() + text.slice(1);
}

function isHyphenated(text: string): boolean {
  return /^[A-Za-z\d]+(?:-[A-Za-z\d]+)+$/.test(text);
}

/**
 * English itself makes "error handling", "error-handling" and "Error Handling", and writes of a class `LoginForm` as
 * the Login Form. So a spelling that prose could have made counts only where it is used as a name.
 */
function isName(variant: Variant, all: readonly Variant[], projectKeys: ReadonlySet<string>): boolean {
  const [{ text, form }] = variant;
  if (projectKeys.has(nameKey(text))) return true;
  const describesClass = all.some(
    (other) => /^[A-Z][a-z]+[A-Z]\w+$/.test(other[0].text) && other.some(({ isQuoted }) => isQuoted),
  );
  if (form === "title" || /^[A-Z][a-z]+(?:-[A-Z][a-z]+)+$/.test(text))
    return !describesClass && variant.some((use) => use.isProper || isSubject(use));
  if (isHyphenated(text)) {
    const hasIdentifier = all.some(([other]) => other.form === "token" && /[a-z][A-Z]|_/.test(other.text));
    const endsPhrase = (use: Use): boolean =>
      /^(?:[.,;)]| \(|$)/.test(use.statement.text.slice(use.end - use.statement.start));
    return variant.some(
      (use) =>
        use.isQuoted ||
        isSubject(use) ||
        (use.isProper && endsPhrase(use) && (hasIdentifier || text === text.toLowerCase())),
    );
  }
  // "ReAct" is not React.
  if (/^[A-Z][a-z]?[A-Z][a-z]+$/.test(text)) return false;
  if (partsOf(text).length > 1 || variant.some((use) => use.isProper || isSubject(use))) return true;
  // Any word has a capital at the start of a line. It is a name if sentences keep giving it an inner capital.
  return all.some(
    (other) =>
      other[0].text.toLowerCase() === text.toLowerCase() && other.filter(({ isProper }) => isProper).length >= 3,
  );
}

function glossaryClusters({ statements, config }: Facts): Cluster[] {
  const terms = new Map(
    Object.entries(config.glossary).flatMap(([term, others]) =>
      [term, ...others].map((name) => [name.toLowerCase(), term] as const),
    ),
  );
  const byTerm = groupBy(
    usesOfWords(statements, [...terms.keys()]),
    ({ text }) => terms.get(text.toLowerCase()) ?? text,
  );
  return [...byTerm].map(([preferred, uses]) => ({
    key: nameKey(preferred),
    variants: [...groupBy(uses, ({ text }) => text).values()],
    preferred,
  }));
}

/** The title with the key of a shorter name in place of that name, for each one that it opens or ends with. */
function outlinesOf(title: string, keys: ReadonlyMap<string, string>): string[] {
  return [...title.matchAll(/ /g)].flatMap(({ index }) => {
    const [head, tail] = [title.slice(0, index), title.slice(index + 1)];
    return [
      ...(keys.has(head) ? [`<${keys.get(head)}> ${tail}`] : []),
      ...(keys.has(tail) ? [`${head} <${keys.get(tail)}>`] : []),
    ];
  });
}

/** "Tidetable SDK" and "TideTable SDK" differ only in a name that has a cluster of its own. */
function repeatsShorter({ variants }: Cluster, keys: ReadonlyMap<string, string>): boolean {
  const [first = [], ...others] = variants.map(([{ text }]) => outlinesOf(text, keys));
  return first.some((outline) => others.every((outlines) => outlines.includes(outline)));
}

export function clustersOf(facts: Facts, projectName: string): Cluster[] {
  const { aliases, distinct } = facts.config;
  const settled = new Set(
    Object.values(aliases)
      .flat()
      .map((name) => name.toLowerCase()),
  );
  // A skill, an agent's brief or a library's manual is often brought in from elsewhere, with names of its own.
  const uses = facts.files
    .filter((file) => !file.isProcedure && !isManual(file))
    .flatMap(usesOf)
    .filter(({ text }) => !settled.has(text.toLowerCase()));
  const keys = new Map(uniqueBy(uses, ({ text }) => text).map(({ text }) => [text, nameKey(text)]));
  const byKey = groupBy(uses, ({ text }) => keys.get(text) ?? text);

  const glossary = glossaryClusters(facts).map((cluster) => {
    const listed = new Set(cluster.variants.map(([{ text }]) => text));
    const unlisted = (byKey.get(cluster.key) ?? []).filter(({ text, form }) => !listed.has(text) && form === "token");
    byKey.delete(cluster.key);
    for (const text of listed) byKey.delete(nameKey(text));
    return { ...cluster, variants: [...cluster.variants, ...groupBy(unlisted, ({ text }) => text).values()] };
  });
  const projectKeys = new Set([plainKey(projectName)]);
  const whole = facts.files.map(({ text }) => text).join("\n");
  // The start of a path or an identifier is not the word.
  const timesWritten = memoizeText(
    (words) => whole.split(` ${words}`).filter((rest, at) => at > 0 && !/^(?:[_/-]|\.\w)/.test(rest)).length,
  );
  // The folder is a convention's, and so is its title.
  byKey.delete(nameKey("memory-bank"));
  const found = [...byKey].flatMap(([key, same]): Cluster[] => {
    const all = [...groupBy(same, spellingOf).values()];
    if (all.length < 2) return [];
    const named = all.filter((variant) => isName(variant, all, projectKeys));
    const names = drifting(named, { isProject: projectKeys.has(key), timesWritten });
    const areApart = (a: Variant, b: Variant): boolean =>
      distinct.some((list) => [a, b].every((variant) => variant.some(({ text }) => list.includes(text))));
    const variants = names.filter((variant, at) => !names.slice(0, at).some((earlier) => areApart(earlier, variant)));
    return variants.length > 1 ? [{ key, variants, isProject: projectKeys.has(key) }] : [];
  });
  const known = new Map(
    [...glossary, ...found].flatMap(({ key, variants }) => variants.flat().map(({ text }) => [text, key] as const)),
  );
  return [...glossary, ...found.filter((cluster) => !repeatsShorter(cluster, known))];
}
