const ARTICLE = /^(?:the|an?|our|any|all|its)\s+/i;

/** The same for spellings that differ only in case and separators. */
export function entityKey(name: string): string {
  return name
    .trim()
    .replace(ARTICLE, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_"'`*-]+/g, "");
}

export type EntityResolver = (name: string) => string;

/** Gives each declared alias the key of the name that it stands for. */
export function entityResolver(aliases: Record<string, string[]>): EntityResolver {
  const keys = new Map(
    Object.entries(aliases).flatMap(([name, others]) =>
      others.map((other) => [entityKey(other), entityKey(name)] as const),
    ),
  );
  return (name) => {
    const key = entityKey(name);
    return keys.get(key) ?? key;
  };
}
