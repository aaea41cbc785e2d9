import { groupBy } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { overlaps } from "../text/span.ts";
import { assertionsOf } from "./assertions.ts";
import type { Claims } from "./claim.ts";
import type { EntityResolver } from "./entities.ts";
import { referencesIn } from "./references/references.ts";

export interface FileClaims extends Claims {
  /** "X lives in a/b" is one claim, though it is both an assertion and a reference. */
  count: number;
}

export function claimsOf(file: PileFile, resolve: EntityResolver): FileClaims {
  const claims: FileClaims = { assertions: [], references: [], count: 0 };
  const { statements } = documentOf(file);
  claims.references = referencesIn(statements).sort((a, b) => a.statement.start - b.statement.start);
  claims.count = claims.references.length;
  const named = groupBy(claims.references, ({ statement }) => statement);
  for (const statement of statements) {
    const assertions = assertionsOf(statement, resolve);
    const references = named.get(statement) ?? [];
    claims.assertions.push(...assertions);
    const shared = references.filter(({ span }) => assertions.some((assertion) => overlaps(assertion.span, span)));
    claims.count += assertions.length - shared.length;
  }
  return claims;
}
