import * as z from "zod";
import { CONFLICT_RULES } from "./conflict-rules.ts";
import { fencePassages, type Passage } from "./passages.ts";
import { definePrompt, oneOf, type Prompt, place, QUOTING } from "./prompt.ts";

const detection = z.object({
  subject: z.string(),
  one: z.array(place),
  other: z.array(place),
  reason: z.string(),
  relation: oneOf("opposed", "different-values", "done-but-open", "repeated"),
});

const reply = z.object({ findings: z.array(detection) });

export type Detection = z.infer<typeof detection>;

const TASK = `Find every conflict in the passages below, between files or within one. Be thorough: take each file in turn, and hold \
what it says of tools, commands, paths, names, versions, counts, settings, design, rules and the state of work against all the rest. \
Code blocks, tables and headings make claims too.

relation:
- opposed: one says do, exists or required, and the other says don't, absent or optional
- different-values: two values for something that has only one
- done-but-open: "one" lists work as open, planned, missing or broken, and "other" says that the same work is done
- repeated: no conflict, but a note ("one") says in other words what an instruction file ("other") already says. At most 3 of these.

Give one finding for each disputed fact; do not fold several facts into one. "one" holds the lines that take one side and "other" \
those that take the other: every line that states it outright, up to 4 a side, the clearest first. subject names the fact in a few \
words. reason is one short sentence on what each side says. Pick no winner. Files of another project conflict with this one's only \
over something that the two share. If there is nothing, give an empty list.`;

export function detectorPrompt(passages: readonly Passage[]): Prompt<z.infer<typeof reply>> {
  return definePrompt({ role: "detector", version: 1, reply }, [
    TASK,
    CONFLICT_RULES,
    QUOTING,
    fencePassages(passages),
  ]);
}

const refutation = z.object({ subject: z.string(), claim: place, code: place, reason: z.string() });

const codeReply = z.object({ refuted: z.array(refutation) });

export type Refutation = z.infer<typeof refutation>;

const CODE_TASK = `Below are passages of the memory, and then excerpts of the code that they speak of. Find the statements about how \
the project works now that a line of this code plainly refutes. You see only excerpts, so that something is missing from them proves \
nothing. Plans, examples, history and rules that the code merely breaks are not refuted.

claim is the statement and code is the line that refutes it. subject names the fact in a few words. reason is one short sentence on \
what each says. If there is nothing, give an empty list.`;

export function codeDetectorPrompt(
  passages: readonly Passage[],
  code: readonly Passage[],
): Prompt<z.infer<typeof codeReply>> {
  return definePrompt({ role: "detector", version: 1, reply: codeReply }, [
    CODE_TASK,
    QUOTING,
    `The memory:\n${fencePassages(passages)}`,
    `The code:\n${fencePassages(code)}`,
  ]);
}
