import type { DigestSettings } from "@pilecheck/core/config/automation-schema";
import { readUserConfig } from "@pilecheck/core/config/load-config";
import { userConfigPath } from "../data-folder.ts";
import { keysFile, withKeys } from "../schedule/keys.ts";
import { type Channel, DeliveryError } from "./channel.ts";
import { sendToNtfy, sendToWebhook } from "./webhooks.ts";

export interface TelegramChat {
  chatId: number;
  token: string;
  url: string | undefined;
}

const TELEGRAM_TOKEN = "TELEGRAM_BOT_TOKEN";

async function loadSettings(env: NodeJS.ProcessEnv): Promise<DigestSettings> {
  return (await readUserConfig(userConfigPath(env))).digest ?? {};
}

/** Read anew each time, so that a key that was added needs no restart. */
function secretOf(env: NodeJS.ProcessEnv, variable: string): string {
  return withKeys(env)[variable]?.trim() ?? "";
}

function chatOf({ telegram }: DigestSettings, env: NodeJS.ProcessEnv): TelegramChat | undefined {
  if (!telegram) return undefined;
  const { chatId, url, tokenVariable = TELEGRAM_TOKEN } = telegram;
  return { chatId, url, token: secretOf(env, tokenVariable) };
}

export async function loadTelegramChat(env: NodeJS.ProcessEnv): Promise<TelegramChat | undefined> {
  const chat = chatOf(await loadSettings(env), env);
  return chat?.token ? chat : undefined;
}

/** Those that the user's configuration names. A key in the environment alone switches nothing on. */
export async function loadChannels(env: NodeJS.ProcessEnv): Promise<Channel[]> {
  const settings = await loadSettings(env);
  const channels: Channel[] = [];
  function add(name: Channel["name"], variable: string | undefined, send: Channel["send"]): void {
    const fault =
      variable && !secretOf(env, variable) ? `${variable} is not set. Add it to ${keysFile(env)}.` : undefined;
    channels.push({ name, fault, send: fault ? () => Promise.reject(new DeliveryError(fault)) : send });
  }

  const chat = chatOf(settings, env);
  if (chat) {
    add("telegram", settings.telegram?.tokenVariable ?? TELEGRAM_TOKEN, async (message, signal) =>
      (await import("./telegram.ts")).sendToTelegram(chat, message, signal),
    );
  }
  if (settings.webhook) {
    const { urlVariable = "SLACK_WEBHOOK_URL" } = settings.webhook;
    add("webhook", urlVariable, (message, signal) => sendToWebhook(secretOf(env, urlVariable), message, signal));
  }
  if (settings.ntfy) {
    const { topic, url = "https://ntfy.sh", tokenVariable } = settings.ntfy;
    const token = tokenVariable && secretOf(env, tokenVariable);
    add("ntfy", tokenVariable, (message, signal) => sendToNtfy({ url, topic, token }, message, signal));
  }
  return channels;
}
