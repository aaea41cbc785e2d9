import { ModelError } from "@pilecheck/core/model/model";
import { type ChatRequest, Ollama } from "ollama/browser";
import { overHttp } from "./http.ts";
import type { Ask, Service } from "./provider.ts";
import { refuseCutPrompt } from "./truncation.ts";

/** The native API, since only there can the window be set and a cut be refused. */
export const ask: Ask<Service> = (service, request) =>
  overHttp(service, request, async (fetch) => {
    const { url, key, model, contextTokens, maxOutputTokens } = service;
    const client = new Ollama({ host: url, fetch, headers: key ? { Authorization: `Bearer ${key}` } : {} });
    const chat: ChatRequest & { stream: false; truncate: false; shift: false } = {
      model,
      messages: [{ role: "user", content: request.text }],
      format: request.schema,
      options: { num_ctx: contextTokens, num_predict: maxOutputTokens },
      stream: false,
      truncate: false,
      shift: false,
    };
    const response = await client.chat(chat);
    const usage = { inputTokens: response.prompt_eval_count, outputTokens: response.eval_count };
    // Older versions ignore `truncate`.
    refuseCutPrompt(request.text, usage);
    if (response.done_reason === "length") throw new ModelError("cut-off", "its reply was cut off", { usage });
    if (!response.message.content) throw new ModelError("failed", "its reply was empty", { usage });
    return { text: response.message.content, ...usage };
  });
