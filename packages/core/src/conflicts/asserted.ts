import { wordsAt } from "../checks/check.ts";
import type { Assertion } from "../claims/claim.ts";
import { objectAndScope } from "../claims/phrases.ts";
import { shift } from "../text/span.ts";
import { inSeparateParts, type Matter, positionAt } from "./position.ts";
import { passageOf } from "./scope/passages.ts";
import { pointsElsewhere } from "./stances/pointers.ts";
import { isDenied } from "./stances/polarity.ts";
import { pathsDiffer } from "./words.ts";

/** What the claim is about. "X prefers Y" and "Y for X" share a topic. */
export function topicOf({ predicate, subject, object, scope }: Assertion): string {
  if (predicate !== "uses" && predicate !== "does") return JSON.stringify([predicate, subject, scope]);
  return JSON.stringify([predicate, object, [subject, scope].filter(Boolean).sort().join(" ")]);
}

function wordingOf({ predicate, stance, statement, span, names, subject }: Assertion): string {
  const words = wordsAt(statement.file, span);
  if (predicate === "uses") return `is ${stance} ${words}`;
  if (predicate === "does") return `says ${stance === "for" ? "always" : "never"} ${words}`;
  const name = names[0]?.text ?? subject;
  return predicate === "lives-in" ? `puts ${name} in ${words}` : `gives ${words} for ${name}`;
}

/** Typed claims that oppose each other as they stand. Versions and "Key: value" lines have readers of their own. */
export const asserted: Matter = {
  exceptions: ["environment"],
  read: (passages, { assertions }) =>
    assertions.flatMap((claim) => {
      const { statement, span, object, stance, predicate, mode } = claim;
      const passage = passageOf(passages).get(statement);
      if (!passage || predicate === "has-version" || predicate === "depends-on") return [];
      if (predicate === "has-value" && (passage.key || statement.text.includes("**"))) return [];
      // A decision stands, though it is told in the past tense.
      const stands = passage.standing === "current" || (passage.standing === "event" && mode === "commitment");
      if (!stands || (stance === "for" && isDenied(passage))) return [];
      const isFirm = predicate === "uses" || predicate === "does";
      if (isFirm && pointsElsewhere(passage, objectAndScope(passage.text, span.start - statement.start).clause))
        return [];
      const held = { topic: topicOf(claim), object, stance, says: wordingOf(claim), isFirm };
      return positionAt(passage, shift(span, -statement.start), held);
    }),
  clash: (a, b) =>
    a.object === b.object
      ? a.stance !== b.stance
      : a.stance === b.stance && !inSeparateParts(a, b) && pathsDiffer(a.object, b.object),
};
