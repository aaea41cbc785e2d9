import { Gate } from "@pilecheck/core/model/gate";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { createModel } from "../../src/providers/create-model.ts";
import { completion, type Scripted, startService } from "../support/model-service.ts";

const KEY = "plain-words-for-a-key";
const JSON_TEXT = '{"ok": true}';
const prompt = { role: "judge", version: 1, text: "Is it so?", reply: z.object({ ok: z.boolean() }) };

const message = (text, stop = "end_turn"): Scripted => ({
  body: {
    type: "message",
    content: [
      { type: "thinking", thinking: "{}" },
      { type: "text", text },
    ],
    stop_reason: stop,
    usage: { input_tokens: 100, cache_read_input_tokens: 800, cache_creation_input_tokens: null, output_tokens: 5 },
  },
});
const chat = (content, reason = "stop", read = 900): Scripted => ({
  body: {
    message: { role: "assistant", content },
    done: true,
    done_reason: reason,
    prompt_eval_count: read,
    eval_count: 5,
  },
});
const typed = (words, more = {}) => ({ type: "error", error: { type: "error", message: words, ...more } });

const OPENAI = {
  path: "/chat/completions",
  answer: completion,
  refusal: completion(null, "stop", { refusal: "I cannot." }),
  cutOff: completion('{"ok', "length"),
  error: typed,
  tooLong: typed("the request exceeds the available context size", { type: "exceed_context_size_error" }),
};
const STRICT = {
  type: "json_schema",
  json_schema: { strict: true, schema: { additionalProperties: false, required: ["ok"] } },
};

const DIALECTS = [
  {
    type: "anthropic",
    path: "/v1/messages",
    sends: {
      max_tokens: 16_000,
      output_config: { format: { type: "json_schema", schema: { additionalProperties: false } } },
    },
    answer: message,
    refusal: message(JSON_TEXT, "refusal"),
    cutOff: message('{"ok', "max_tokens"),
    error: typed,
    tooLong: typed("prompt is too long: 250000 tokens > 200000 maximum"),
  },
  {
    ...OPENAI,
    type: "openai",
    sends: { max_completion_tokens: 16_000, response_format: STRICT },
    tooLong: typed("Too many.", { code: "context_length_exceeded" }),
  },
  { ...OPENAI, type: "llamacpp", sends: { max_tokens: 16_000, response_format: STRICT } },
  {
    type: "ollama",
    path: "/api/chat",
    sends: { stream: false, truncate: false, shift: false, options: { num_ctx: 32_768 }, format: { required: ["ok"] } },
    answer: chat,
    refusal: chat(""),
    cutOff: chat('{"ok', "length"),
    error: (words) => ({ error: words }),
    tooLong: { error: "the input length exceeds the context length" },
  },
];

async function askOf(
  type,
  replies: (Scripted | undefined)[],
  { text = prompt.text, env = { TEST_KEY: KEY }, ...settings } = {},
) {
  const { url, requests } = await startService((_, count) => replies[Math.min(count, replies.length) - 1]);
  const model = createModel(
    "m",
    { type, model: "some-model", url, keyVariable: "TEST_KEY", ...settings },
    { env, localOnly: true },
  );
  const gate = new Gate({ budget: 10, concurrency: 1 });
  const ask = () => gate.ask({ ...prompt, text }, [model], { canShrink: true });
  return { outcome: await ask(), ask, requests, gate };
}

describe.each(DIALECTS)("$type", ({ type, path, sends, answer, refusal, cutOff, error, tooLong }) => {
  test("sends the schema and the key, no temperature, and counts the tokens", async () => {
    const { outcome, requests, gate } = await askOf(type, [answer(JSON_TEXT)]);
    expect(outcome.reply).toEqual({ ok: true });
    expect(requests).toMatchObject([
      { path, body: { ...sends, model: "some-model", messages: [{ role: "user", content: prompt.text }] } },
    ]);
    expect(requests[0].body).not.toHaveProperty("temperature");
    expect(requests[0].headers["x-api-key"] ?? requests[0].headers.authorization).toContain(KEY);
    expect(gate.spend).toMatchObject([{ calls: 1, inputTokens: 900, outputTokens: 5 }]);
  });

  test("reads JSON with prose around it", async () => {
    expect((await askOf(type, [answer(`Here:\n\`\`\`json\n${JSON_TEXT}\n\`\`\`\nDone.`)])).outcome.reply).toEqual({
      ok: true,
    });
  });

  test("waits as a 429 says, and tries again", async () => {
    const { outcome, requests } = await askOf(type, [
      { status: 429, headers: { "retry-after": "1.2" }, body: error("Slow down.") },
      answer(JSON_TEXT),
    ]);
    expect(outcome.reply).toEqual({ ok: true });
    expect(requests[1].at - requests[0].at).toBeGreaterThanOrEqual(1200);
  });

  test("gives up on a 529 after two retries, all of them counted", async () => {
    const { outcome, requests, gate } = await askOf(type, [
      { status: 529, headers: { "retry-after-ms": "5" }, body: error("Overloaded") },
    ]);
    expect(outcome).toEqual({ why: "m failed: HTTP 529: Overloaded" });
    expect([requests.length, gate.spend[0].calls]).toEqual([3, 3]);
  });

  test("takes a refusal for no answer, and still counts its tokens", async () => {
    const { outcome, gate } = await askOf(type, [refusal]);
    expect(outcome).toEqual({ why: expect.stringMatching(/refusal|empty/) });
    expect(gate.spend).toMatchObject([{ failed: 1, inputTokens: 900 }]);
  });

  test("asks for a shorter prompt after a cut-off reply or a prompt that is too long", async () => {
    expect((await askOf(type, [cutOff])).outcome).toEqual({ why: "m failed: its reply was cut off", shrink: true });
    expect((await askOf(type, [{ status: 400, body: tooLong }])).outcome.shrink).toBe(true);
  });

  test("hangs up on a hang", async () => {
    const { outcome, requests } = await askOf(type, [undefined], { timeoutSeconds: 1.5 });
    expect(outcome).toEqual({ why: "m failed: no reply within 1.5 s" });
    await requests[0].closed;
  });

  test("stops at a refused key, and does not repeat it", async () => {
    const { outcome, ask, requests } = await askOf(type, [{ status: 401, body: error(`Wrong key ${KEY}`) }]);
    expect([outcome, await ask()]).toEqual(Array(2).fill({ why: "m failed: HTTP 401: Wrong key [REDACTED:key]" }));
    expect(requests).toHaveLength(1);
  });

  test("follows no redirect, and calls nothing without its key", async () => {
    const elsewhere = await startService(() => answer(JSON_TEXT));
    expect(
      (await askOf(type, [{ status: 307, headers: { location: elsewhere.url }, body: {} }])).outcome.why,
    ).toContain("HTTP 307");
    expect(elsewhere.requests).toEqual([]);
    expect(await askOf(type, [answer(JSON_TEXT)], { env: {} })).toMatchObject({
      outcome: { why: "m failed: TEST_KEY is not set" },
      requests: [],
    });
  });
});

test.each([
  ["anthropic", typed("Limit.", { details: { error_code: "enforced_spend_limit_reached" } })],
  ["openai", typed("Limit.", { code: "insufficient_quota" })],
])("%s: a 429 at the spending limit is final", async (type, body) => {
  const { ask, requests } = await askOf(type, [{ status: 429, body }]);
  await ask();
  expect(requests).toHaveLength(1);
});

test.each([
  ["ollama", chat(JSON_TEXT, "stop", 900)],
  ["openai-compatible", completion(JSON_TEXT)],
])("%s: an answer to a prompt that was silently cut is refused", async (type, reply) => {
  const { outcome } = await askOf(type, [reply], { text: "Some words of a note. ".repeat(900) });
  expect(outcome).toEqual({ why: "m failed: it read only 900 tokens of the prompt", shrink: true });
});
