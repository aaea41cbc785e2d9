import { InputError } from "@pilecheck/core";
import { plural } from "@pilecheck/core/text/wording";
import { userConfigPath } from "../../data-folder.ts";
import { selectWaiting, updateOutbox } from "../../db/outbox.ts";
import { insertTold } from "../../db/told.ts";
import { renderBlocks } from "../../delivery/channel.ts";
import { loadChannels } from "../../delivery/channels.ts";
import { composeDigest, FULL } from "../../delivery/compose.ts";
import { queueDigest } from "../../delivery/digest.ts";
import { gatherNews } from "../../delivery/news.ts";
import { flushOutbox } from "../../delivery/outbox.ts";
import { loadTimetable } from "../../schedule/due.ts";
import { getCheckup } from "../../services/checkup.ts";
import type { Context } from "../../services/context.ts";
import type { DigestFlags } from "../commands/automation.ts";
import { say } from "../output.ts";
import { paceUntilSignal, withContext } from "./context.ts";

const AUDIENCE = "terminal";

async function print(context: Context, peek: boolean): Promise<void> {
  const news = gatherNews(context, await loadTimetable(context.env), AUDIENCE);
  if (news.keys.length === 0) {
    if (process.stderr.isTTY) process.stderr.write("Nothing new.\n");
    return;
  }
  process.stdout.write(`${renderBlocks(composeDigest(news, FULL))}\n`);
  if (!peek) context.db.transaction((db) => insertTold(db, AUDIENCE, news.keys, context.now()));
}

async function send(context: Context): Promise<void> {
  const { db, env } = context;
  const channels = await loadChannels(env);
  if (channels.length === 0) throw new InputError(`No channel is set up. Add "digest" to ${userConfigPath(env)}.`);
  queueDigest(context, await loadTimetable(env), channels);
  const waiting = channels.flatMap(({ name }) => selectWaiting(db, name));
  // Whoever asks has probably mended what was wrong.
  for (const { sequence } of waiting) updateOutbox(db, sequence, { retryAt: null });
  await flushOutbox(context, channels, paceUntilSignal());
  const troubled = (await getCheckup(context)).outbox.filter(
    ({ name, fault }) => fault && waiting.some(({ channel }) => channel === name),
  );
  const faults = troubled.map(({ name, fault, waiting }) => `${name} (${waiting} left in the outbox): ${fault}`);
  if (faults.length > 0) throw new InputError(`Could not send to ${faults.join(" ")}`);
  say(waiting.length > 0 ? `Sent ${plural(waiting.length, "message")}.` : "Nothing new to send.");
}

export function runDigest(flags: DigestFlags): Promise<void> {
  return withContext(process.env, (context) => (flags.send ? send(context) : print(context, flags.peek === true)));
}
