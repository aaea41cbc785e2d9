import { documentOf } from "../parse/document.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { overlaps } from "../text/span.ts";
import { assertionsOf } from "./assertions.ts";
import type { Claims, Reference } from "./claim.ts";
import type { EntityResolver } from "./entities.ts";
import { speaksOfWhatExists } from "./existence.ts";
import { pathReferencesOf } from "./path-references.ts";
import { scriptReferencesOf } from "./script-references.ts";

function referencesOf(statement: Statement): Reference[] {
  const references = [...pathReferencesOf(statement), ...scriptReferencesOf(statement)];
  // Whatever is said around it, a link is there to be followed.
  return references.filter(
    (reference) =>
      (reference.type === "path" && reference.form === "link") || speaksOfWhatExists(statement, reference.span),
  );
}

export interface FileClaims extends Claims {
  /** "X lives in a/b" is one claim, though it is both an assertion and a reference. */
  count: number;
}

export function claimsOf(file: PileFile, resolve: EntityResolver): FileClaims {
  const claims: FileClaims = { assertions: [], references: [], count: 0 };
  for (const statement of documentOf(file).statements) {
    const assertions = assertionsOf(statement, resolve);
    const references = referencesOf(statement);
    claims.assertions.push(...assertions);
    claims.references.push(...references);
    const apart = references.filter(({ span }) => !assertions.some((assertion) => overlaps(assertion.span, span)));
    claims.count += assertions.length + apart.length;
  }
  return claims;
}
