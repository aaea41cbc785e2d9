import * as z from "zod";
import { fenceAsData } from "./fence.ts";
import { type Case, caseText } from "./judge.ts";
import { definePrompt, type Prompt } from "./prompt.ts";

const proposal = z.object({
  summary: z.string(),
  passages: z.array(z.object({ passage: z.number(), text: z.string() })),
});

const PROPOSE = `Propose the smallest edit that mends the finding below. You may rewrite only the numbered passages. For each that \
must change, give its number and its whole new text, with its list marker and indentation; an empty text deletes it. Take every new \
path, name and value from the evidence shown. If the evidence does not say what is right, give no passages. summary says in a few \
words what the edit does.`;

export function fixPrompt(
  finding: Case,
  passages: readonly { file: string; text: string }[],
): Prompt<z.infer<typeof proposal>> {
  return definePrompt({ role: "fix", version: 1, reply: proposal }, [
    PROPOSE,
    caseText(finding, 0),
    ...passages.map(({ file, text }, at) => `Passage ${at + 1}\n${fenceAsData(`FILE ${file}\n${text}`)}`),
  ]);
}

const review = z.object({ reason: z.string(), agrees: z.boolean() });

const REVIEW = `The patch below is about to be written with nobody looking. agrees is true only if the finding is real, the evidence \
shown supports the new words, and the patched lines still mean what their author intended. reason is one sentence.`;

export function patchReviewPrompt(finding: Case, diff: string): Prompt<z.infer<typeof review>> {
  return definePrompt({ role: "judge", version: 1, reply: review }, [
    REVIEW,
    caseText(finding, 0),
    `The patch\n${fenceAsData(diff)}`,
  ]);
}
