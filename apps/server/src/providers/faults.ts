import type { Fault, Usage } from "@pilecheck/core/model/model";

const TOO_LONG =
  /context[_ ](?:length|size|window)|exceed_context|prompt is too long|input length exceeds|maximum prompt length/i;
const OUT_OF_CREDIT = /enforced_spend_limit_reached|insufficient_quota/;
const FINAL_STATUSES = [401, 402, 403, 404];
const BUSY_STATUSES = [408, 409, 429];

/** What an error means for the next call. The words count first, since servers differ in the status that they give. */
export function faultOf(status: number, words: string): Fault {
  if (OUT_OF_CREDIT.test(words) || FINAL_STATUSES.includes(status)) return "final";
  if (status === 413 || TOO_LONG.test(words)) return "too-long";
  return BUSY_STATUSES.includes(status) || status >= 500 ? "busy" : "failed";
}

type Count = number | null | undefined;

/** Anthropic counts cached input apart from the rest. */
export function anthropicUsage(
  usage:
    | { [Key in "input_tokens" | "output_tokens" | "cache_creation_input_tokens" | "cache_read_input_tokens"]?: Count }
    | undefined,
): Usage {
  if (!usage) return {};
  const cached = (usage.cache_creation_input_tokens ?? 0) + (usage.cache_read_input_tokens ?? 0);
  return { inputTokens: (usage.input_tokens ?? 0) + cached, outputTokens: usage.output_tokens ?? 0 };
}
