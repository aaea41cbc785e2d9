import { codeOf } from "@pilecheck/core/errors";
import { shorten } from "@pilecheck/core/text/wording";
import { retryAfterMs } from "../retry-after.ts";
import { DeliveryError, escapeMarkup, type Message, plainLine, renderBlocks } from "./channel.ts";

const TIMEOUT_MS = 20_000;

async function post(url: string, body: object, signal: AbortSignal, token?: string): Promise<void> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    redirect: "manual",
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch((error: Error) => {
    throw new DeliveryError(`It did not answer (${codeOf(error.cause) ?? error.name}).`);
  });
  const text = await response.text().catch(() => "");
  if (response.ok) return;
  // An error page may repeat the address, so only a plain word is kept.
  const word = /^[a-z_]+$/.test(text) ? text : response.statusText;
  const { status, headers } = response;
  throw new DeliveryError(`It answered ${shorten(`${status} ${word}`, 80)}.`, status, retryAfterMs(headers));
}

export function sendToWebhook(url: string, { blocks }: Message, signal: AbortSignal): Promise<void> {
  // Mattermost calls everyone at a bare @channel.
  const text = escapeMarkup(renderBlocks(blocks)).replace(/@(?=(?:all|channel|everyone|here)\b)/gi, "@\u200b");
  return post(url, { text, mrkdwn: false, unfurl_links: false, unfurl_media: false }, signal);
}

export function sendToNtfy(
  { url, topic, token }: { url: string; topic: string; token: string | undefined },
  { blocks, hasRed }: Message,
  signal: AbortSignal,
): Promise<void> {
  const message = renderBlocks(blocks, plainLine);
  return post(url, { topic, title: "pilecheck", message, priority: hasRed ? 4 : 3 }, signal, token);
}
