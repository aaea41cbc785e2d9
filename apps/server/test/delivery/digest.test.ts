import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { selectEdits } from "../../src/db/edits.ts";
import { renderBlocks } from "../../src/delivery/channel.ts";
import { composeDigest, FULL } from "../../src/delivery/compose.ts";
import { gatherNews } from "../../src/delivery/news.ts";
import { timetableOf } from "../../src/schedule/slots.ts";
import { decide } from "../../src/services/decisions.ts";
import { listFindings } from "../../src/services/findings.ts";
import { tryLock } from "../../src/serving/lock.ts";
import { withChannels } from "../support/channels.ts";
import { findingOf } from "../support/snapshots.ts";
import { PAGE } from "../support/world.ts";

const YELLOW = findingOf("doubt", { severity: "yellow" });
const RED = findingOf("Use pnpm.", {
  ...{ kind: "contradiction", action: "Choose one", message: "They differ", line: 7 },
  claims: [
    ["CLAUDE.md", "Use pnpm."],
    ["AGENTS.md", "Use pnpm."],
    ["AGENTS.md", "Never use pnpm."],
  ],
});

test("red comes first with its time, places and both quotes, and yellows are a count", async () => {
  const { context, settings, find, tickAt, setClock, ntfy } = await withChannels();
  await find([YELLOW]);
  setClock("2026-08-04T12:00");
  await find([YELLOW, RED, findingOf("aside", { severity: "info" })]);
  await tickAt("2026-08-04T18:00");
  expect(ntfy.texts()[0].split("\n")).toEqual([
    "pilecheck: 1 new red, 1 new yellow",
    "Drift by week ▅█ · open: 1 red, 1 yellow",
    "",
    "Choose one (~6 min)",
    "#1 · red · shop · They differ",
    "CLAUDE.md:7: Use pnpm.",
    "AGENTS.md:7: Never use pnpm.",
    "and 1 more place",
    "",
    "Look over 1 new yellow finding (~2 min): pilecheck digest",
  ]);
  const full = renderBlocks(composeDigest(gatherNews(context, timetableOf(settings.schedule), "terminal"), FULL));
  expect(full).toMatch(/AGENTS.md:7: Use pnpm.*#2 · yellow · shop · doubt is gone\nCLAUDE.md:1: doubt$/s);
});

test("it waits for its hour, and is then silent but for one all-clear a week", async () => {
  const { find, tickAt, ntfy } = await withChannels();
  await find([RED]);
  await tickAt("2026-07-29T17:59");
  expect(ntfy.texts()).toEqual([]);
  await tickAt("2026-07-29T18:00");
  await find([RED]);
  for (let day = 1; day <= 11; day += 1) {
    for (const time of ["08:00", "18:00"]) await tickAt(`2026-08-${String(day).padStart(2, "0")}T${time}`);
  }
  expect(ntfy.texts().map((text) => text.split("\n")[0])).toEqual([
    "pilecheck: 1 new red",
    "pilecheck: all clear, nothing new this week",
  ]);
});

test("a finding is news again when it worsens, comes back or wakes, and never once it is decided", async () => {
  const { context, find, tickAt, ntfy } = await withChannels();
  const worse = { ...YELLOW, severity: "red" };
  const heardAt = async (time) =>
    tickAt(time).then(() => ntfy.taken.splice(0).map(({ message }) => message.split("\n")[0]));
  const idOf = (q) => listFindings(context, { ...PAGE, q }).items[0].id;
  await find([YELLOW, RED]);
  decide(context, idOf("differ"), { action: "reject" });
  expect(await heardAt("2026-07-29T18:00")).toEqual(["pilecheck: 1 new yellow"]);
  await find([worse, RED]);
  expect(await heardAt("2026-07-30T08:00")).toEqual(["pilecheck: 1 new red"]);
  await find([]);
  await find([worse, RED]);
  expect(await heardAt("2026-07-30T18:00")).toEqual(["pilecheck: 1 new red"]);
  decide(context, idOf("doubt"), { action: "snooze" });
  expect(await heardAt("2026-07-31T18:00")).toEqual([]);
  expect(await heardAt("2026-08-07T08:00")).toEqual(["pilecheck: 1 new red"]);
});

test("a job that fails night after night is reported once", async () => {
  const { shop, tickAt, ntfy } = await withChannels({ daily: "03:00" });
  rmSync(shop.path, { recursive: true });
  for (const day of ["07-30", "07-31", "08-01"]) await tickAt(`2026-${day}T08:00`);
  expect(ntfy.texts()).toEqual([
    expect.stringContaining("Check the daily run of 2026-07-30 08:00, which failed. shop: "),
  ]);
});

test("a job that a stuck process keeps from running is reported once", async () => {
  const { tickAt, ntfy, env } = await withChannels({ daily: "03:00" });
  const lock = tryLock(env.PILECHECK_HOME, "tiers");
  for (const day of ["07-30", "07-31"]) await tickAt(`2026-${day}T08:00`);
  lock.release();
  expect(ntfy.texts()).toEqual([expect.stringContaining("the daily run has been overdue since 2026-07-30 03:00")]);
});

test("an applied fix shows how to undo it", async () => {
  const { context, configure, settings, folder, run, tickAt, ntfy } = await withChannels();
  configure({ ...settings, unattendedFixes: true });
  folder("shop", { "src/Cart.ts": "", "CLAUDE.md": "Edit `src/cart.ts`.\n" });
  await run("weekly");
  await tickAt("2026-07-29T18:00");
  const [{ id }] = selectEdits(context.db, {});
  expect(ntfy.texts()[0]).toMatch(
    new RegExp(`1 edit applied.*Review the fix to CLAUDE.md.*pilecheck undo ${id}$`, "s"),
  );
});

test("quotes are redacted, and escaped for each channel", async () => {
  const { find, tickAt, telegram, webhook, ntfy } = await withChannels();
  const secret = `ghp_${"aB3dE6gH9".repeat(4)}`;
  await find([findingOf(`</code><!channel> & @here \u001b[2J ${secret} ada@corp.dev`)]);
  await tickAt("2026-07-29T18:00");
  for (const { texts } of [telegram, webhook, ntfy])
    expect(texts()[0]).not.toMatch(new RegExp(`${secret}|ada@|\u001b`));
  expect(telegram.texts()[0]).toContain("<code>&lt;/code&gt;&lt;!channel&gt; &amp; @here \\u001b[2J [REDACTED:");
  expect(webhook.texts()[0]).toContain("&lt;!channel&gt; &amp; @\u200bhere");
});

test("an over-long digest is cut between items, and keeps the disputed words in view", async () => {
  const { find, tickAt, telegram, webhook, ntfy } = await withChannels();
  const long = "語".repeat(900);
  const findings = Array.from({ length: 33 }, (_, at) => findingOf(`f${at}`, { action: long, message: long }));
  for (const finding of findings) {
    const receipt = { ...finding.receipts[0], file: long, quote: `${long} HERE ${long}`, mark: [901, 905] };
    finding.receipts = [receipt, receipt];
  }
  await find(findings);
  await tickAt("2026-07-29T18:00");
  for (const { texts } of [telegram, webhook, ntfy]) {
    expect(
      texts()
        .join()
        .match(/ HERE /g),
    ).toHaveLength(60);
    expect(texts().at(-1)).toContain("Look over 3 more red findings");
  }
  expect(telegram.taken.flatMap(({ reply_markup }) => reply_markup?.inline_keyboard ?? [])).toHaveLength(30);
});
