import type { Prompt } from "@pilecheck/prompts/prompt";

/** Each try scans the rest of the text, so rubbish full of braces must not get many. */
const MAX_TRIES = 50;

/** Where the object that opens at `start` closes. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at += 1) {
    const character = text[at];
    if (inString && character === "\\") at += 1;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth += 1;
    else if (!inString && character === "}" && --depth === 0) return at + 1;
  }
  return undefined;
}

export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The first object that fits the prompt's schema, whatever prose, fences or thinking surround it. */
export function readReply<Reply>({ reply }: Prompt<Reply>, answer: string): Reply | undefined {
  const text = answer.replace(/^\s*<think>[\s\S]*?<\/think>/, "");
  let start = text.indexOf("{");
  for (let tries = 0; start !== -1 && tries < MAX_TRIES; tries += 1) {
    const parsed = reply.safeParse(jsonIn(text.slice(start, endOfObject(text, start))));
    if (parsed.success) return parsed.data;
    start = text.indexOf("{", start + 1);
  }
  return undefined;
}
