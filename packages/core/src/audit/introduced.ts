import type { Cite } from "../checks/check.ts";
import { groupBy } from "../collections.ts";
import { isWorse } from "../report/kinds.ts";
import type { Audit } from "./audit.ts";
import { toFinding } from "./findings.ts";

export type Introduced = Audit["results"][number] & {
  /** The words that the same check did not object to before, or not as strongly. */
  fresh: Cite[];
};

function quoteOf({ file, within }: Cite): string {
  return file.text.slice(within.start, within.end);
}

/**
 * What one audit finds and an earlier one did not, with the new receipts first. Receipts are compared and not
 * fingerprints, so that a moved file brings nothing new and one more mention of a dead name does.
 */
export function introducedBy(
  before: Pick<Audit, "results">,
  after: Pick<Audit, "results">,
  renames: ReadonlyMap<string, string> = new Map(),
): Introduced[] {
  const citesOf = ({ results }: Pick<Audit, "results">, pathOf: (path: string) => string) =>
    results.flatMap(({ result }) =>
      result.cites.map((cite) => ({
        cite,
        result,
        key: [result.check.id, pathOf(cite.file.path), cite.claim].join("\n"),
      })),
    );
  const known = groupBy(
    citesOf(before, (path) => renames.get(path) ?? path),
    ({ key }) => key,
  );
  let left = citesOf(after, (path) => path);
  // Unchanged sentences are paired first, so that what is left over is the one that was written.
  for (const isAlike of [(a: Cite, b: Cite): boolean => quoteOf(a) === quoteOf(b), (): boolean => true]) {
    left = left.filter(({ cite, result, key }) => {
      const earlier = known.get(key) ?? [];
      const at = earlier.findIndex((old) => !isWorse(result.severity, old.result.severity) && isAlike(old.cite, cite));
      if (at >= 0) earlier.splice(at, 1);
      return at < 0;
    });
  }
  return [...groupBy(left, ({ result }) => result)].map(([whole, own]) => {
    const fresh = own.map(({ cite }) => cite);
    const result = { ...whole, cites: [...new Set([...fresh, ...whole.cites])] };
    return { result, finding: toFinding(result), fresh };
  });
}
