import { startRun } from "../../src/services/runs.ts";
import { createMachine } from "./automation.ts";
import { type Scripted, startService } from "./model-service.ts";
import { snapshotOf } from "./snapshots.ts";

export const CHAT = 42;
const BOT_TOKEN = "1:bot-secret";

/** Takes the scripted replies first, then every text within its limit. */
async function startChannel(field: string, fits: (text: string) => boolean) {
  const script: Scripted[] = [];
  const taken = [];
  const updates = [];
  const service = await startService(({ path, body }) => {
    if (path.endsWith("/getUpdates"))
      return { body: { ok: true, result: updates.filter((update) => update.update_id >= body.offset) } };
    if (script.length > 0) return script.shift();
    if (body[field] && !fits(body[field])) return refusal(400, "Bad Request: message is too long");
    if (!body.callback_query_id && body[field]) taken.push(body);
    return { body: { ok: true, result: true } };
  });
  return { ...service, script, taken, updates, texts: () => taken.map((body) => body[field]) };
}

export function refusal(status: number, description: string, seconds?: number): Scripted {
  const body = { ok: false, error_code: status, description, parameters: { retry_after: seconds } };
  return { status, body, headers: seconds ? { "retry-after": String(seconds) } : {} };
}

/** All three channels on loopback, no tiers, and a project whose findings the test dictates. */
export async function withChannels(schedule = {}) {
  const telegram = await startChannel(
    "text",
    (html) => html.replace(/<\/?(?:b|code)>/g, "").replace(/&\w+;/g, "&").length <= 4096,
  );
  const webhook = await startChannel("text", (text) => text.length <= 40_000);
  const ntfy = await startChannel("message", (text) => Buffer.byteLength(text) <= 4096);
  const settings = {
    schedule: { daily: false, weekly: false, monthly: false, ...schedule },
    digest: { telegram: { chatId: CHAT, url: telegram.url }, webhook: {}, ntfy: { topic: "pile", url: ntfy.url } },
  };
  const machine = createMachine(settings);
  const { context, env } = machine;
  Object.assign(env, { TELEGRAM_BOT_TOKEN: BOT_TOKEN, SLACK_WEBHOOK_URL: `${webhook.url}/hook-secret` });
  const shop = await machine.add("shop", { "CLAUDE.md": "", "AGENTS.md": "" });
  async function find(findings) {
    startRun({ ...context, audit: async () => snapshotOf(findings) }, shop.id);
    await context.queue.idle();
  }
  return { ...machine, settings, shop, find, telegram, webhook, ntfy };
}
