import { setTimeout as sleep } from "node:timers/promises";
import { extractorPrompt } from "@pilecheck/prompts/extractor";
import { expect, test } from "vitest";
import { Gate } from "../../src/model/gate.ts";
import { ModelError } from "../../src/model/model.ts";
import { scripted } from "../support/model.ts";

const question = (text = "a") => ({ ...extractorPrompt([], []), text });
const gateOf = (more = {}) => new Gate({ budget: 20, concurrency: 3, ...more });
const askMany = (gate, models, count) =>
  Promise.all(Array.from({ length: count }, (_, at) => gate.ask(question(`q${at}`), models)));
const failing = (fault, details?) =>
  scripted(() => Promise.reject(new ModelError(fault, "no", details)), { name: "failing" });

test("the budget is hard, and goes to the lowest priority number first", async () => {
  const [gate, model] = [gateOf({ budget: 2 }), scripted()];
  const outcomes = await Promise.all(
    [2, 0, 3, 1].map((priority) => gate.ask(question(`p${priority}`), [model], { priority })),
  );
  expect(model.sent.map(({ text }) => text)).toEqual(["p0", "p1"]);
  expect(outcomes[0]).toEqual({ why: "the budget of 2 calls is spent" });
});

test("no more calls run at once than the concurrency allows", async () => {
  let [running, most] = [0, 0];
  const model = scripted(async () => {
    most = Math.max(most, ++running);
    await sleep(5);
    running -= 1;
  });
  await askMany(gateOf({ concurrency: 2 }), [model], 9);
  expect([most, model.sent.length]).toEqual([2, 9]);
});

test("a model is stopped after three failures in a row, and its fallback goes on", async () => {
  const [first, second] = [failing("failed"), scripted()];
  const outcomes = await askMany(gateOf(), [first, second], 8);
  expect(first.sent).toHaveLength(3);
  expect(outcomes.map(({ model }) => model.name)).toEqual(Array(8).fill("scripted"));
});

test("an answer between failures starts the count again", async () => {
  const model = scripted(() => (model.sent.length % 3 === 0 ? {} : "rubbish"));
  await askMany(gateOf({ concurrency: 1 }), [model], 9);
  expect(model.sent).toHaveLength(9);
});

test("a retry waits as long as it was told to, and counts against the budget", async () => {
  const times = [];
  const model = scripted(() => {
    times.push(Date.now());
    throw new ModelError("busy", "later", { retryAfterMs: 60 });
  });
  expect(await gateOf({ budget: 2 }).ask(question(), [model])).toEqual({ why: "the budget of 2 calls is spent" });
  expect(times).toHaveLength(2);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(60);
});

test.each([
  ["a final fault", failing("final"), "failing failed: no"],
  ["a wait of an hour", failing("busy", { retryAfterMs: 3_600_000 }), "failing failed: it asks for a wait of 3600 s"],
])("after %s the model is asked no more", async (_, model, why) => {
  expect(await askMany(gateOf({ concurrency: 1 }), [model], 2)).toEqual([{ why }, { why }]);
  expect(model.sent).toHaveLength(1);
});

test("a model that ignores the signal is given up on time", async () => {
  const model = scripted(() => new Promise(() => undefined), { timeoutMs: 20 });
  expect(await gateOf().ask(question(), [model])).toEqual({ why: "scripted failed: no reply within 0.02 s" });
  expect(model.sent[0].signal.aborted).toBe(true);
});

test("a reply is remembered by content, prompt version and model", async () => {
  const [cache, model, other] = [new Map(), scripted(), scripted(undefined, { name: "other" })];
  for (const prompt of [question(), question(), question("b"), { ...question(), version: 99 }])
    await gateOf({ cache }).ask(prompt, [model]);
  await gateOf({ cache }).ask(question(), [other]);
  expect([model.sent.length, other.sent.length]).toEqual([3, 1]);
});

test("whatever a caller hands it is redacted, and the spend is priced", async () => {
  const price = { input: 1e6, output: 0 };
  const [gate, model] = [gateOf(), scripted(undefined, { price })];
  await gate.ask(question("Ask ana@example.test.\nDB_PASS=hunter"), [model]);
  expect(model.sent[0].text).toBe("Ask [REDACTED:email]@example.test.\nDB_PASS=[REDACTED:password]");
  expect(gate.spend).toMatchObject([{ name: "scripted", calls: 1, failed: 0, inputTokens: 16, cost: 16 }]);
});

test.each([
  'Sure! Here it is:\n```json\n{"claims": []}\n```\nAnything else? {}',
  '<think>{"claims": 1}</think>{"claims": []}',
  'The shape {claims} gives {"claims": [], "note": "} \\" {"}',
])("the JSON is found in %j", async (text) => {
  expect((await gateOf().ask(question(), [scripted(() => text)])).reply).toEqual({ claims: [] });
});
