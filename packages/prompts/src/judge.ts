import * as z from "zod";
import { CONFLICT_RULES } from "./conflict-rules.ts";
import { fenceAsData } from "./fence.ts";
import { definePrompt, oneOf, type Prompt } from "./prompt.ts";

/** A receipt among its neighbours. It has no line numbers, so that a verdict outlives an edit elsewhere in the file. */
export interface Exhibit {
  file: string;
  about: string;
  headings: string[];
  /** Dates and ignore comments. */
  remarks: string[];
  lines: { text: string; disputed: boolean }[];
}

export interface Case {
  kind: string;
  message: string;
  exhibits: Exhibit[];
}

const ruling = z.object({
  case: z.number(),
  reason: z.string(),
  quote: z.string(),
  verdict: oneOf("real", "false-positive", "ambiguous"),
  confident: z.boolean(),
});

const reply = z.object({ rulings: z.array(ruling) });

export type Ruling = z.infer<typeof ruling>;

const TASK = `Each case below is a finding that may be mistaken, with the lines that it rests on marked ">". Rule on each by itself, \
from the text and not from the finding's own wording. Ask:
1. Do the marked lines really say what the finding takes them to say?
2. Are they about the same fact, in the same scope?
3. Is it drift that the owner would want to mend, or is it deliberate?

verdict is "real", "false-positive", or "ambiguous" when the text shown cannot settle it. confident is true when the text leaves no \
serious doubt. reason is one sentence. quote is the words that prove your verdict, copied character for character from one line of \
that case's files; a ruling with any other quote is thrown away. A restatement is real when both lines say the same thing, and a \
stale claim when the code shown refutes it.`;

function exhibitText({ file, about, headings, remarks, lines }: Exhibit): string {
  return [
    `FILE ${file} (${about})`,
    ...(headings.length > 0 ? [`under: ${headings.join(" > ")}`] : []),
    ...remarks,
    ...lines.filter(({ text }) => text.trim()).map(({ text, disputed }) => `${disputed ? ">" : " "}| ${text}`),
  ].join("\n");
}

export function caseText({ kind, message, exhibits }: Case, at: number): string {
  return `Case ${at + 1}\n${fenceAsData([`${kind}: ${message}`, ...exhibits.map(exhibitText)].join("\n\n"))}`;
}

/** `guidance` comes from the user's own configuration, and so is the one text that is not fenced. */
export function judgePrompt(cases: readonly Case[], guidance = ""): Prompt<z.infer<typeof reply>> {
  return definePrompt({ role: "judge", version: 1, reply }, [
    TASK,
    CONFLICT_RULES,
    guidance && `The project's owner adds:\n${guidance}`,
    ...cases.map(caseText),
  ]);
}
