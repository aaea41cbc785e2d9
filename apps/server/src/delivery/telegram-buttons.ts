import { InputError } from "@pilecheck/core/errors";
import type { CallbackQuery } from "grammy/types";
import { MINUTE_MS } from "../schedule/tiers.ts";
import type { Pace } from "../schedule/turns.ts";
import type { Context } from "../services/context.ts";
import { decide } from "../services/decisions.ts";
import { loadTelegramChat, type TelegramChat } from "./channels.ts";

const DONE = { accept: "Accepted: it is on your list to fix.", snooze: "Snoozed for 7 days.", reject: "Rejected." };
const POLL_SECONDS = 30;
const REST_MS = MINUTE_MS / 2;
const GAP_MS = 250;

/** A private chat has its person's id. In a group, which has a negative one, every member counts. */
function isFromChat({ message, from }: CallbackQuery, chatId: number): boolean {
  return message?.chat.id === chatId && (chatId < 0 || from.id === chatId);
}

function press(context: Context, query: CallbackQuery, chatId: number): { text: string; settled?: string } {
  if (!isFromChat(query, chatId)) return { text: "These buttons work only in the chat that pilecheck writes to." };
  const [, action, id] = /^(accept|snooze|reject):(\w{1,32})$/.exec(query.data ?? "") ?? [];
  if (!id) return { text: "pilecheck does not know this button." };
  try {
    decide(context, id, { action: action as keyof typeof DONE });
    return { text: DONE[action as keyof typeof DONE], settled: id };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text: error.message, settled: id };
  }
}

/** One poll. `cursor.offset` moves past each press once it is decided, and the next poll confirms that. */
async function takePresses(
  context: Context,
  chat: TelegramChat,
  cursor: { offset: number },
  stop: AbortSignal,
): Promise<void> {
  const { apiOf, forGrammy } = await import("./telegram.ts");
  const [api, signal] = [apiOf(chat), forGrammy(stop)];
  const updates = await api.getUpdates(
    { ...cursor, timeout: POLL_SECONDS, allowed_updates: ["callback_query"] },
    signal,
  );
  const settledIds = new Set<string | undefined>();
  for (const { update_id: id, callback_query: query } of updates) {
    const { text = "", settled } = query ? press(context, query, chat.chatId) : {};
    cursor.offset = id + 1;
    if (!query) continue;
    const replies: Promise<unknown>[] = [api.answerCallbackQuery(query.id, { text }, signal)];
    if (settled && query.message) {
      settledIds.add(settled);
      const rows = (query.message.reply_markup?.inline_keyboard ?? []).filter(
        ([first]) => !(first && "callback_data" in first && settledIds.has(first.callback_data.split(":")[1])),
      );
      const markup = { reply_markup: { inline_keyboard: rows } };
      replies.push(api.editMessageReplyMarkup(chat.chatId, query.message.message_id, markup, signal));
    }
    // Telegram refuses to answer a press that is old, and the decision stands.
    await Promise.allSettled(replies);
  }
}

/** Only the server does this, since Telegram allows one poller for a token. It ends with the signal. */
export async function answerButtons(context: Context, { signal, pause }: Pace): Promise<void> {
  const cursors = new Map<string, { offset: number }>();
  while (!signal.aborted) {
    // Broken settings are the scheduler's to report.
    const chat = await loadTelegramChat(context.env).catch(() => undefined);
    let waitMs = chat ? GAP_MS : REST_MS;
    if (chat) {
      const cursor = cursors.get(chat.token) ?? { offset: 0 };
      cursors.set(chat.token, cursor);
      await takePresses(context, chat, cursor, signal).catch(async (error: unknown) => {
        waitMs = (await import("./telegram.ts")).faultOf(error).retryAfterMs ?? REST_MS;
      });
    }
    await pause(waitMs);
  }
}
