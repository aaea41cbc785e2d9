import { ModelError } from "@pilecheck/core/model/model";
import OpenAI from "openai";
import { overHttp, SDK_OPTIONS } from "./http.ts";
import type { Ask, Service } from "./provider.ts";
import { refuseCutPrompt } from "./truncation.ts";

export const ask: Ask<Service> = (service, request) =>
  overHttp(service, request, async (fetch) => {
    const { url, key, model, maxOutputTokens, isHosted } = service;
    // The nulls keep the SDK from sending what the environment holds for OpenAI to some other server.
    const client = new OpenAI({
      ...SDK_OPTIONS,
      fetch,
      baseURL: url,
      apiKey: key ?? "none",
      organization: null,
      project: null,
    });
    const completion = await client.chat.completions.create({
      model,
      messages: [{ role: "user", content: request.text }],
      response_format: {
        type: "json_schema",
        json_schema: { name: request.role, strict: true, schema: request.schema },
      },
      ...(isHosted ? { max_completion_tokens: maxOutputTokens } : { max_tokens: maxOutputTokens }),
    });
    const usage = { inputTokens: completion.usage?.prompt_tokens, outputTokens: completion.usage?.completion_tokens };
    // Ollama speaks this protocol too.
    refuseCutPrompt(request.text, usage);
    const [choice] = completion.choices;
    if (choice?.finish_reason === "length") throw new ModelError("cut-off", "its reply was cut off", { usage });
    if (choice?.message.refusal) throw new ModelError("failed", "it gave no answer (refusal)", { usage });
    if (choice?.finish_reason !== "stop")
      throw new ModelError("failed", `it gave no answer (${choice?.finish_reason})`, { usage });
    if (!choice.message.content) throw new ModelError("failed", "its reply was empty", { usage });
    return { text: choice.message.content, ...usage };
  });
