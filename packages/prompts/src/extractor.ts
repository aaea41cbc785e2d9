import * as z from "zod";
import { fenceAsData } from "./fence.ts";
import { fencePassages, type Passage } from "./passages.ts";
import { definePrompt, oneOf, type Prompt, place, QUOTING } from "./prompt.ts";

const claim = place.extend({
  predicate: oneOf("uses", "does", "has-version", "lives-in", "depends-on", "has-value"),
  subject: z.string(),
  object: z.string(),
  scope: z.string(),
  stance: oneOf("for", "against"),
});

const reply = z.object({ claims: z.array(claim) });

export type ExtractedClaim = z.infer<typeof claim>;

const TASK = `List the lasting claims in the passages below: rules, decisions and facts that are meant to hold next month, and that \
another file could contradict. A program compares them word for word, so say the same thing in the same short words each time.

predicate:
- uses: the subject (empty for the whole project) uses, or with stance "against" avoids, the tool or technique in object
- does: a rule always to do, or with stance "against" never to do, the action in object; subject is empty
- has-version: object is the subject's exact version, in digits and dots; not a minimum or a range
- lives-in: object is the path at which the subject is found
- depends-on: the subject needs the object
- has-value: the subject is a setting with one value at a time, such as "api port", and object is that value
scope is what the claim is limited to, such as "unit tests" or "production", whether the line or a heading says so. It is empty \
when the claim always holds.

Leave out the state of a task, accounts of the past, plans, examples, general advice, rules with exceptions, and lines that already \
have a plain form such as "Use X" or "Key: value", which the program reads by itself. Give at most 25 claims, the weightiest first.`;

export function extractorPrompt(passages: readonly Passage[], names: readonly string[]): Prompt<z.infer<typeof reply>> {
  return definePrompt({ role: "extractor", version: 1, reply }, [
    TASK,
    QUOTING,
    names.length > 0
      ? `Where a claim is about one of these known names, spell it so:\n${fenceAsData(names.join(", "))}`
      : "",
    fencePassages(passages),
  ]);
}
