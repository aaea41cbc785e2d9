import type { Facts } from "../checks/check.ts";
import type { Assertion } from "../claims/claim.ts";
import { entityKey } from "../claims/entities.ts";
import { groupBy, memoize, uniqueBy } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { isWithin } from "../tree/paths.ts";

/** Claims on one topic that cannot all hold. */
export interface Dispute {
  kind: "instruction-conflict" | "contradiction" | "disagreement";
  topic: string;
  /** The first is opposed by the second. In an instruction conflict, the first is the note. */
  sides: [Assertion, Assertion, ...Assertion[]];
}

/** Keys that have one value in a project. Others, such as "Status" or "Purpose", take their subject from where they stand. */
const SINGLE_VALUED_KEYS = new Set(
  [
    "package manager",
    "database",
    "test runner",

    "default branch",
    "main branch",
    "line length",
    "formatter",
  ].map(entityKey),
);

/** What the claim is about. "X prefers Y" and "Y for X" share a topic. */
export function topicOf({ predicate, subject, object, scope }: Assertion): string {
  if (predicate !== "uses" && predicate !== "does") return JSON.stringify([predicate, subject, scope]);
  return JSON.stringify([predicate, object, [subject, scope].filter(Boolean).sort().join(" ")]);
}

/** Whether an agent can have both in mind at once. Sibling folders never meet. */
function applyTogether(a: PileFile, b: PileFile): boolean {
  return isWithin(a.folder, b.folder) || isWithin(b.folder, a.folder);
}

function valuesDiffer({ predicate, subject, object: a }: Assertion, { object: b }: Assertion): boolean {
  if (predicate === "has-version") return !`${a}.`.startsWith(`${b}.`) && !`${b}.`.startsWith(`${a}.`);
  const isSingleValued = SINGLE_VALUED_KEYS.has(subject) || /.(?:version|port)$/.test(subject);
  if (predicate !== "has-value" || !isSingleValued) return false;
  // The rest of a value is explanation: "pnpm (workspaces)" agrees with "pnpm".
  const [x = "", y = ""] = [a, b].map((value) => value.replace(/[(,;—].*/, ""));
  return !x.includes(y) && !y.includes(x);
}

function opposes(a: Assertion, b: Assertion): boolean {
  return (a.stance !== b.stance || valuesDiffer(a, b)) && applyTogether(a.statement.file, b.statement.file);
}

function isNote({ statement }: Assertion): boolean {
  return statement.file.role !== "instruction";
}

function disputeOver(topic: string, claims: Assertion[]): Dispute[] {
  // Many places repeat few positions, so claims are compared with one of each.
  const positions = uniqueBy(claims, (claim) =>
    [claim.stance, claim.object, claim.statement.file.folder, isNote(claim)].join(),
  );
  const pairs = claims.flatMap((claim) => {
    const others = positions.filter((other) => opposes(claim, other));
    const other = others.find((candidate) => !isNote(candidate)) ?? others[0];
    return other ? [[claim, other] as const] : [];
  });
  const againstInstruction = pairs.find(([claim, other]) => isNote(claim) && !isNote(other));
  const first = againstInstruction ?? pairs[0];
  if (!first) return [];
  const rest = pairs.map(([claim]) => claim).filter((claim) => !first.includes(claim));
  const among = first[0].stance === first[1].stance ? "disagreement" : "contradiction";
  return [{ kind: againstInstruction ? "instruction-conflict" : among, topic, sides: [...first, ...rest] }];
}

export const disputesOf = memoize(({ assertions }: Facts): Dispute[] => {
  const standing = assertions.filter(({ statement }) => !statement.file.isProcedure);
  return [...groupBy(standing, topicOf)].flatMap(([topic, claims]) => disputeOver(topic, claims));
});
