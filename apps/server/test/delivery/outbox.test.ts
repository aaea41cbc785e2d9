import { createServer } from "node:http";
import { describe, expect, test } from "vitest";
import { runDue } from "../../src/schedule/scheduler.ts";
import { getCheckup } from "../../src/services/checkup.ts";
import { refusal, withChannels } from "../support/channels.ts";
import { findingOf } from "../support/snapshots.ts";

async function withNews(name) {
  const machine = await withChannels();
  await machine.find([findingOf("first")]);
  const state = async () => (await getCheckup(machine.context)).outbox.find((channel) => channel.name === name);
  return { ...machine, channel: machine[name], state };
}

async function closedPort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return `http://127.0.0.1:${port}`;
}

describe.each(["telegram", "webhook", "ntfy"])("%s", (name) => {
  test("sits out a short 429, and leaves a long one until its time", async () => {
    const { channel, tickAt, pauses } = await withNews(name);
    channel.script.push(refusal(429, "Too Many Requests", 7), refusal(429, "Too Many Requests", 600));
    await tickAt("2026-07-29T18:00");
    await tickAt("2026-07-29T18:10");
    expect([pauses, channel.requests.length]).toEqual([[7000], 2]);
    await tickAt("2026-07-29T18:11");
    expect(channel.taken).toHaveLength(1);
  });

  test("keeps its order through an outage and a restart, and sends nothing twice", async () => {
    const { channel, tickAt, find, state, startProcess, pace, setClock } = await withNews(name);
    channel.script.push(refusal(502, "Bad Gateway"), refusal(503, "Unavailable"));
    await tickAt("2026-07-29T18:00");
    await find([findingOf("second")]);
    await tickAt("2026-07-30T08:00");
    expect(await state()).toMatchObject({
      waiting: 2,
      retryAt: "2026-07-30T06:02:00.000Z",
      fault: expect.stringContaining("503"),
    });
    setClock("2026-07-30T08:02");
    await Promise.all([runDue(startProcess(), pace), runDue(startProcess(), pace)]);
    expect(channel.texts()).toEqual([expect.stringContaining("first"), expect.stringContaining("second")]);
    expect(await state()).toMatchObject({ waiting: 0, fault: null });
  });

  test("passes over a message that is refused for good", async () => {
    const { channel, tickAt, state } = await withNews(name);
    channel.script.push(refusal(400, "Bad Request"));
    await tickAt("2026-07-29T18:00");
    expect(await state()).toMatchObject({ waiting: 0, refused: 1, fault: expect.stringContaining("400") });
  });
});

test("a server that is down, or a key that is missing, loses nothing and shows no secret", async () => {
  const { context, env, settings, configure, tickAt, telegram, webhook, ntfy } = await withNews("ntfy");
  const url = await closedPort();
  const { digest } = settings;
  configure({
    ...settings,
    digest: { ...digest, telegram: { ...digest.telegram, url }, ntfy: { ...digest.ntfy, tokenVariable: "NTFY" } },
  });
  env.SLACK_WEBHOOK_URL = `${url}/hook-secret`;
  await tickAt("2026-07-29T18:00");
  expect((await getCheckup(context)).outbox.map(({ waiting, fault }) => [waiting, fault])).toEqual([
    [1, "It did not answer."],
    [1, "It did not answer (ECONNREFUSED)."],
    [1, expect.stringContaining("NTFY is not set")],
  ]);
  configure(settings);
  env.SLACK_WEBHOOK_URL = webhook.url;
  await tickAt("2026-07-29T18:01");
  expect([telegram, webhook, ntfy].map(({ taken }) => taken.length)).toEqual([1, 1, 1]);
});
