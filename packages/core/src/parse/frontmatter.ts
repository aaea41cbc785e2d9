import { allMatches } from "../text/matches.ts";

export interface Frontmatter {
  /** Where the body starts, which is 0 when there is no frontmatter. */
  end: number;
  /** Each top-level key, with what follows it on its line. */
  fields: ReadonlyMap<string, string>;
}

const NONE: Frontmatter = { end: 0, fields: new Map() };

/** Reads by line, because rule files often hold what strict YAML rejects, such as `globs: *.ts, *.tsx`. */
export function frontmatterOf(text: string): Frontmatter {
  if (!text.startsWith("---")) return NONE;
  const [whole = "", body = ""] = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/.exec(text) ?? [];
  const pairs = allMatches(body, /^([\w-]+):(.*)$/gm).map(
    ([, key = "", value = ""]) => [key, value.trim().replace(/^(["'])(.*)\1$/, "$2")] as const,
  );
  // Two rules with no key between them are only rules.
  return { end: pairs.length > 0 ? whole.length : 0, fields: new Map(pairs) };
}
