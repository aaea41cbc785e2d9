import { jsonSchemaOf, type Prompt } from "@pilecheck/prompts/prompt";
import { messageOf } from "../errors.ts";
import type { ModelSpend } from "../report/types.ts";
import { type Answer, type Model, ModelError } from "./model.ts";
import { readReply } from "./reply.ts";
import { addUsage, estimateTokens } from "./spend.ts";

/** Ends on time even when the model pays no heed to the signal. */
async function answerInTime(model: Model, prompt: Prompt<unknown>, stop: AbortSignal | undefined): Promise<Answer> {
  const call = new AbortController();
  const ended = new Promise<never>((_, reject) => {
    call.signal.addEventListener("abort", () => reject(call.signal.reason));
  });
  const onStop = (): void => call.abort(new ModelError("final", "the audit was stopped"));
  const late = new ModelError("failed", `no reply within ${model.timeoutMs / 1000} s`);
  const timer = setTimeout(() => call.abort(late), model.timeoutMs);
  stop?.addEventListener("abort", onStop);
  try {
    const request = { role: prompt.role, text: prompt.text, schema: jsonSchemaOf(prompt.reply), signal: call.signal };
    return await Promise.race([ended, model.ask(request)]);
  } finally {
    clearTimeout(timer);
    stop?.removeEventListener("abort", onStop);
  }
}

/** One call, put down to `spend`. Whatever goes wrong is returned, not thrown. */
export async function callOnce<Reply>(
  model: Model,
  prompt: Prompt<Reply>,
  spend: ModelSpend,
  stop: AbortSignal | undefined,
): Promise<{ reply: Reply } | ModelError> {
  spend.calls += 1;
  try {
    const { text, cost, ...counted } = await answerInTime(model, prompt, stop);
    const { inputTokens = estimateTokens(prompt.text.length), outputTokens = estimateTokens(text.length) } = counted;
    addUsage(spend, model, { inputTokens, outputTokens, cost });
    const reply = readReply(prompt, text);
    if (reply === undefined) throw new ModelError("failed", "its reply was not the JSON that was asked for");
    return { reply };
  } catch (thrown) {
    const error = thrown instanceof ModelError ? thrown : new ModelError("failed", messageOf(thrown));
    if (error.details.usage) addUsage(spend, model, error.details.usage);
    if (error.fault !== "unanswered") spend.failed += 1;
    return error;
  }
}
