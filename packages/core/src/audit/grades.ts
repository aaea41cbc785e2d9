import { settledClaim } from "../checks/settled-claim.ts";
import type { Assertion } from "../claims/claim.ts";
import { groupBy, uniqueBy } from "../collections.ts";
import { anyOf } from "../conflicts/words.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import type { ShownClaim } from "../report/snapshot-types.ts";
import { overlaps, type Span } from "../text/span.ts";
import type { Audit } from "./audit.ts";

interface Placed {
  file: PileFile;
  span: Span;
}

interface Typed {
  statement: Statement;
  span: Span;
  type: string;
  /** False for a rule: that the command in it exists does not show that it is followed. */
  isCheckable: boolean;
}

/** What a check said of some words. */
type Outcome = Placed & Pick<ShownClaim, "grade" | "evidence" | "refutedBy">;

export type GradedClaim = Outcome & Pick<ShownClaim, "type">;

/** "May" and "should" are left out, since in an instruction they allow and demand. */
const HEDGE = anyOf(
  [
    "probably|possibly|perhaps|maybe|presumably|apparently|supposedly|(?:most|very|is|are) likely|might be",
    "(?:seems?|appears?) to|i (?:think|believe|guess|assume|suspect)|not (?:sure|certain)|unsure",
    "unconfirmed|unverified|iirc|afaik|as far as i (?:know|can tell)|if i (?:recall|remember)",
  ].join("|"),
);

const CHECKABLE: Assertion["predicate"][] = ["uses", "has-version", "has-value", "depends-on"];

/** Refutations come first, since they win where two checks speak of the same words. */
function outcomesOf({ results, confirmed }: Audit): Outcome[] {
  const refuting = results.filter(
    ({ finding: { kind, check, shadow, severity } }) =>
      (kind === "stale" || check === settledClaim.id) && !shadow && severity !== "info",
  );
  return [
    ...refuting.flatMap(({ finding: { message, fingerprint }, result }) =>
      result.cites.map(
        ({ file, span }): Outcome => ({ file, span, grade: "doubtful", evidence: message, refutedBy: fingerprint }),
      ),
    ),
    ...confirmed.map(({ confirmed: words, evidence }): Outcome => ({ ...words, grade: "verified", evidence })),
  ];
}

/** References come first, so that what was found of a path is not taken for proof of the sentence around it. */
function claimsOf({ facts }: Audit): Typed[] {
  return [
    ...facts.references.map(({ statement, span, type }) => ({ statement, span, type, isCheckable: true })),
    ...facts.assertions.map(({ statement, span, predicate, stance }) => ({
      statement,
      span,
      type: stance === "against" ? `against: ${predicate}` : predicate,
      isCheckable: CHECKABLE.includes(predicate),
    })),
  ];
}

function unchecked({ text }: Statement): Pick<Outcome, "grade" | "evidence"> {
  const hedge = HEDGE.exec(text.replace(/`[^`]*`/g, ""))?.[0];
  return hedge ? { grade: "doubtful", evidence: `hedged with "${hedge}"` } : { grade: "stated", evidence: null };
}

function gradeFile(claims: readonly Typed[], outcomes: readonly Outcome[]): GradedClaim[] {
  const left = new Set(outcomes);
  const graded = uniqueBy(claims, ({ span }) => `${span.start} ${span.end}`).map((claim) => {
    const { statement, span, type, isCheckable } = claim;
    const own = isCheckable ? outcomes.filter((outcome) => overlaps(outcome.span, span) && left.has(outcome)) : [];
    for (const outcome of own) left.delete(outcome);
    return { ...(own[0] ?? unchecked(statement)), file: statement.file, span, type };
  });
  // Symbols, ports and the like are read by the checks themselves, and are known here only by their outcome.
  const others = uniqueBy([...left], ({ span }) => `${span.start} ${span.end}`)
    .filter(({ span }) => !graded.some((one) => one.span.start === span.start && one.grade !== "stated"))
    .map((outcome) => ({ ...outcome, type: "code" }));
  return [...graded, ...others].sort((a, b) => a.span.start - b.span.start);
}

/** Each file's claims in order, with how well this audit knows them. */
export function gradeClaims(audit: Audit): Map<PileFile, GradedClaim[]> {
  const claims = groupBy(claimsOf(audit), ({ statement }) => statement.file);
  const outcomes = groupBy(outcomesOf(audit), ({ file }) => file);
  return new Map(audit.facts.files.map((file) => [file, gradeFile(claims.get(file) ?? [], outcomes.get(file) ?? [])]));
}
