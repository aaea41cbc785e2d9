import { Api, GrammyError } from "grammy";
import type { InlineKeyboardButton } from "grammy/types";
import { DeliveryError, escapeMarkup, type Line, type Message, renderBlocks } from "./channel.ts";
import type { TelegramChat } from "./channels.ts";

const BUTTONS = { accept: "Accept", snooze: "Snooze 7d", reject: "Reject" } as const;

/** Longer than a poll for buttons. */
const TIMEOUT_SECONDS = 45;

/** grammY's types name a stand-in for the platform's signal, which it takes just as well. */
export function forGrammy(signal: AbortSignal): Parameters<Api["getMe"]>[0] {
  return signal as unknown as Parameters<Api["getMe"]>[0];
}

export function apiOf({ token, url }: TelegramChat): Api {
  return new Api(token, { timeoutSeconds: TIMEOUT_SECONDS, ...(url && { apiRoot: url.replace(/\/+$/, "") }) });
}

export function faultOf(error: unknown): DeliveryError {
  if (!(error instanceof GrammyError)) return new DeliveryError("It did not answer.");
  const { error_code: code, description, parameters } = error;
  // Telegram answers 400 for a wrong chat as for a wrong message, and only the first can be mended.
  const status = /\bchat\b/i.test(description) && code === 400 ? 404 : code;
  const waitMs = parameters.retry_after === undefined ? undefined : parameters.retry_after * 1000;
  return new DeliveryError(`It answered ${code} ${description}.`, status, waitMs);
}

function toHtml({ text, strong, code }: Line): string {
  return `${strong ? `<b>${escapeMarkup(text)}</b>` : escapeMarkup(text)}${code ? `<code>${escapeMarkup(code)}</code>` : ""}`;
}

function buttonsOf({ id, number }: { id: string; number: number }): InlineKeyboardButton[] {
  return Object.entries(BUTTONS).map(([action, label]) => ({
    text: `${label} #${number}`,
    callback_data: `${action}:${id}`,
  }));
}

export async function sendToTelegram(chat: TelegramChat, { blocks }: Message, signal: AbortSignal): Promise<void> {
  const rows = blocks.flatMap(({ finding }) => (finding ? [buttonsOf(finding)] : []));
  const options = {
    parse_mode: "HTML" as const,
    link_preview_options: { is_disabled: true },
    ...(rows.length > 0 && { reply_markup: { inline_keyboard: rows } }),
  };
  try {
    await apiOf(chat).sendMessage(chat.chatId, renderBlocks(blocks, toHtml), options, forGrammy(signal));
  } catch (error) {
    throw faultOf(error);
  }
}
