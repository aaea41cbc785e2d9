import Anthropic from "@anthropic-ai/sdk";
import { ModelError } from "@pilecheck/core/model/model";
import { anthropicUsage } from "./faults.ts";
import { overHttp, SDK_OPTIONS } from "./http.ts";
import type { Ask, Service } from "./provider.ts";

const CUT_SHORT = ["max_tokens", "model_context_window_exceeded"];

export const ask: Ask<Service> = (service, request) =>
  overHttp(service, request, async (fetch) => {
    const client = new Anthropic({
      ...SDK_OPTIONS,
      fetch,
      baseURL: service.url,
      apiKey: service.key ?? "none",
      authToken: null,
    });
    // No temperature: recent models answer any but the default with a 400.
    const message = await client.messages.create({
      model: service.model,
      max_tokens: service.maxOutputTokens,
      messages: [{ role: "user", content: request.text }],
      output_config: { format: { type: "json_schema", schema: request.schema } },
    });
    const usage = anthropicUsage(message.usage);
    const reason = String(message.stop_reason);
    if (CUT_SHORT.includes(reason)) throw new ModelError("cut-off", "its reply was cut off", { usage });
    if (reason !== "end_turn") throw new ModelError("failed", `it gave no answer (${reason})`, { usage });
    return { text: message.content.map((block) => (block.type === "text" ? block.text : "")).join(""), ...usage };
  });
