import { ModelError, type Usage } from "@pilecheck/core/model/model";

/** No tokenizer gets near this on words. A prompt that was cut to half a window lies well beyond it. */
const MAX_CHARACTERS_PER_TOKEN = 7;

/** Some servers cut a long prompt and answer as if they had read it all. Only their count of its tokens shows it. */
export function refuseCutPrompt(prompt: string, usage: Usage): void {
  // A run of one character, as in a table's rule, packs into very few tokens.
  const { length } = prompt.replace(/(.)\1+/g, "$1");
  if (usage.inputTokens && usage.inputTokens * MAX_CHARACTERS_PER_TOKEN < length)
    throw new ModelError("too-long", `it read only ${usage.inputTokens} tokens of the prompt`, { usage });
}
