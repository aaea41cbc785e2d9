import { expect, test, vi } from "vitest";
import { answerButtons } from "../../src/delivery/telegram-buttons.ts";
import { listFindings } from "../../src/services/findings.ts";
import { CHAT, withChannels } from "../support/channels.ts";
import { findingOf } from "../support/snapshots.ts";
import { PAGE } from "../support/world.ts";

async function withDigest() {
  const { context, find, tickAt, telegram, pace } = await withChannels();
  await find(["a", "b", "c"].map((name, at) => findingOf(name, { line: at + 1 })));
  await tickAt("2026-07-29T18:00");
  const { reply_markup } = telegram.taken[0];
  const sent = (method) => telegram.requests.filter(({ path }) => path.endsWith(method)).map(({ body }) => body);
  function press(label, chat = CHAT, from = chat) {
    const data = reply_markup.inline_keyboard.flat().find(({ text }) => text === label)?.callback_data ?? label;
    const message = { message_id: 1, chat: { id: chat }, reply_markup };
    const id = telegram.updates.length + 1;
    telegram.updates.push({ update_id: id, callback_query: { id: String(id), from: { id: from }, message, data } });
  }
  /** Until Telegram has been told that every press was handled. */
  async function answers() {
    const stop = new AbortController();
    const ended = answerButtons(context, { ...pace, signal: stop.signal });
    await vi.waitFor(() => expect(sent("getUpdates").at(-1)?.offset).toBe(telegram.updates.length + 1), 10_000);
    stop.abort();
    await ended;
    return sent("answerCallbackQuery").map(({ text }) => text);
  }
  return { find, press, answers, sent, findings: () => listFindings(context, PAGE).items };
}

test("the buttons decide the dashboard's findings, and then go", async () => {
  const { press, answers, sent, findings } = await withDigest();
  for (const label of ["Accept #1", "Snooze 7d #2", "Reject #3"]) press(label);
  expect(await answers()).toHaveLength(3);
  expect(findings()).toMatchObject([
    { state: "accepted" },
    { state: "snoozed", snoozedUntil: "2026-08-05T16:00:00.000Z" },
    { state: "rejected" },
  ]);
  expect(sent("editMessageReplyMarkup").map(({ reply_markup }) => reply_markup.inline_keyboard.length)).toEqual([
    2, 1, 0,
  ]);
});

test("a stranger's press decides nothing", async () => {
  const { press, answers, sent, findings } = await withDigest();
  press("Reject #1", 99);
  press("Reject #1", CHAT, 99);
  press("Reject #1", -7, CHAT);
  expect(await answers()).toEqual(Array(3).fill(expect.stringContaining("only in the chat")));
  expect([findings().map(({ state }) => state), sent("editMessageReplyMarkup")]).toEqual([
    ["open", "open", "open"],
    [],
  ]);
});

test("a press on what is fixed or unknown gets the reason", async () => {
  const { find, press, answers } = await withDigest();
  await find([]);
  for (const label of ["Accept #1", "reopen:1", "accept:1"]) press(label);
  expect((await answers()).join("\n")).toMatch(/is fixed.*\n.*does not know.*\nThere is no finding/);
});
