import * as z from "zod";
import { fenceAsData } from "./fence.ts";
import { definePrompt, oneOf, type Prompt } from "./prompt.ts";

export interface SectionToTidy {
  file: string;
  heading: string;
  entries: { number: number; text: string }[];
  /** What the audit has proved against it. */
  findings: string[];
}

const step = z.object({
  entries: z.array(z.number()),
  rung: oneOf("cannot-happen", "automate", "covered", "no-trigger", "keep"),
  reason: z.string(),
  action: oneOf("keep", "delete", "promote", "compact", "clarify"),
  text: z.string(),
  mechanism: z.string(),
  coveredIn: z.string(),
  coveredBy: z.string(),
});

const reply = z.object({
  sections: z.array(z.object({ section: z.number(), verdict: oneOf("preserve", "change"), steps: z.array(step) })),
});

export type TidyStep = z.infer<typeof step>;
export type TidyReply = z.infer<typeof reply>;

const TASK = `An agent loads these sections and imitates their prose, so they should be short and plain. If a section is good as it \
is, its verdict is "preserve", with no steps. Otherwise give a step for each entry.

First put each entry to this ladder, stop at the first rung that settles it, and give that rung and a one-sentence reason.
1. "cannot-happen": the text shown proves that the failure it guards against can no longer happen. Action "delete". When in doubt, it can.
2. "automate": one concrete hook, setting, lint rule or script could replace it. Action "promote", with its name in mechanism and a \
complete draft in text. If you cannot name and draft one, go on.
3. "covered": another place says all of it. Action "delete", with that file in coveredIn, and its words in coveredBy, copied \
character for character from one line.
4. "no-trigger": it does not say when it applies. Action "clarify" if its own words tell when, and otherwise "delete".
5. "keep": action "keep", unless one of these makes it better:
   "compact": drop the archaeology (ticket and work-log numbers, dates in prose, catalogues of versions, "was removed in", \
"Background:") and keep the rule and its reason. Neighbouring bullets on one subject may be merged: list them all in entries.
   "clarify": one rule to a bullet, and a procedure in a code block, written for an engineer from a neighbouring field.

For a rewrite, text is the Markdown that replaces the entries, list markers included, with no heading. It is thrown away unless \
every code span, command, path, flag, number, quoted string, comment and negation outside the archaeology survives word for word, \
nothing of those kinds is added, and the archaeology is gone. Leave the fields that a step does not use empty.`;

function sectionText({ file, heading, entries, findings }: SectionToTidy, at: number): string {
  const body = [
    `FILE ${file}${heading && `, under: ${heading}`}`,
    ...findings.map((finding) => `The audit found: ${finding}`),
    ...entries.map(({ number, text }) => `[entry ${number}]\n${text}`),
  ];
  return `Section ${at + 1}\n${fenceAsData(body.join("\n"))}`;
}

/** `elsewhere` is what is always loaded, for the third rung. */
export function tidyPrompt(
  sections: readonly SectionToTidy[],
  elsewhere: string,
  pinned: readonly string[],
): Prompt<TidyReply> {
  return definePrompt({ role: "tidy", version: 1, reply }, [
    TASK,
    pinned.length > 0 ? `These strings must survive too:\n${fenceAsData(pinned.join("\n"))}` : "",
    elsewhere && `What the agent always loads, to tell whether an entry is covered:\n${fenceAsData(elsewhere)}`,
    ...sections.map(sectionText),
  ]);
}
