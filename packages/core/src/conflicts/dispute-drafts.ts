import { cite, type Draft, type Facts, wordsAt } from "../checks/check.ts";
import type { Assertion } from "../claims/claim.ts";
import { type Dispute, disputesOf } from "./disputes.ts";

function position(claim: Assertion): string {
  const words = wordsAt(claim.statement.file, claim.span);
  if (claim.predicate === "uses") return `is ${claim.stance} ${words}`;
  if (claim.predicate === "does") return `says ${claim.stance === "for" ? "always" : "never"} ${words}`;
  const [name] = claim.names;
  return `says ${name ? `${name.text} ` : ""}${words}`;
}

/** A file nearer to the work may override a wider default on purpose, so only equals make it certain. */
function areEquals({ statement: { file: a } }: Assertion, { statement: { file: b } }: Assertion): boolean {
  const isWider = ({ origin }: typeof a): boolean => origin === "user" || origin === "ancestor";
  return a.folder === b.folder && isWider(a) === isWider(b);
}

export function disputeDrafts(facts: Facts, kind: Dispute["kind"], action: string): Draft[] {
  return disputesOf(facts)
    .filter((dispute) => dispute.kind === kind)
    .map(({ topic, sides }): Draft => {
      const [a, b] = sides;
      const [here, there] = [a.statement.file.path, b.statement.file.path];
      return {
        subject: [topic],
        severity: areEquals(a, b) && a.predicate !== "has-value" ? "red" : "yellow",
        message: `${here} ${position(a)}, but ${here === there ? "it also" : there} ${position(b)}`,
        action,
        cites: sides.map((claim) => cite(claim.statement, claim.span, `${claim.stance} ${claim.object}`)),
      };
    });
}
