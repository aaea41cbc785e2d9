import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { FindingDetail } from "../../src/http/api.ts";
import { getProject } from "../../src/services/projects.ts";
import { findingOf } from "../support/snapshots.ts";
import { createWorld } from "../support/world.ts";

const dead = findingOf("a");
const storyOf = ({ history }: FindingDetail): string => history.map(({ event }) => event).join(" ");

test("a finding keeps its id and decision when its line and wording change", async () => {
  const world = createWorld();
  const shop = await world.project();
  await shop.audit([dead]);
  const { id } = shop.decide("a", "accept");
  world.passDays(1);
  await shop.audit([findingOf("a", { line: 9, message: "reworded" })]);
  world.passDays(1);
  await shop.audit([findingOf("a", { line: 9, message: "reworded" })]);
  expect(shop.list()).toMatchObject([
    {
      ...{ id, state: "accepted", message: "reworded", receipts: [{ line: 9 }] },
      ...{ firstSeen: "2026-07-29T12:00:00.000Z", lastSeen: "2026-07-31T12:00:00.000Z" },
    },
  ]);
  expect(storyOf(shop.finding("a"))).toBe("found accept");
});

test("a finding that outgrows its decision is reopened, once", async () => {
  const shop = await createWorld().project();
  await shop.audit([dead]);
  shop.decide("a", "snooze");
  const changed = findingOf("a", { claims: [["CLAUDE.md", "another value"]] });
  await shop.audit([changed]);
  await shop.audit([changed]);
  expect(shop.finding("a")).toMatchObject({ state: "open", snoozedUntil: null, regressed: false });
  expect(storyOf(shop.finding("a"))).toBe("found snooze reopened");
});

test("a decision holds again on the branch whose text it was made on", async () => {
  const shop = await createWorld().project();
  await shop.audit([dead]);
  shop.decide("a", "accept");
  await shop.audit([findingOf("a", { claims: [["CLAUDE.md", "another value"]] })], { branch: "feature" });
  await shop.audit([dead]);
  expect(shop.finding("a").state).toBe("accepted");
});

describe("a fixed finding that comes back", () => {
  test.each([
    ["accept", "main", "main", "open", true],
    ["accept", "feature", "main", "accepted", false],
    ["snooze", "feature", "main", "snoozed", false],
    ["accept", "feature", "feature", "open", true],
    ["accept", "main", "feature", "open", true],
    ["accept", null, "main", "accepted", false],
    ["reject", "main", "main", "rejected", false],
  ] as const)(
    "after %s on main, gone on %s and back on %s, is %s",
    async (action, goneOn, backOn, state, regressed) => {
      const shop = await createWorld().project();
      await shop.audit([dead]);
      const { id } = shop.decide("a", action);
      await shop.audit([], { branch: goneOn });
      await shop.audit([], { branch: goneOn });
      expect(shop.finding("a").state).toBe("fixed");
      expect(shop.list()).toEqual([]);
      await shop.audit([dead], { branch: backOn });
      expect(shop.list()).toMatchObject([{ id, state, regressed }]);
      expect(storyOf(shop.finding("a"))).toBe(`found ${action} fixed ${regressed ? "regressed" : "returned"}`);
    },
  );

  test("worse than it was rejected is open", async () => {
    const shop = await createWorld().project();
    await shop.audit([findingOf("a", { severity: "yellow" })]);
    shop.decide("a", "reject");
    await shop.audit([]);
    await shop.audit([dead]);
    expect(shop.finding("a")).toMatchObject({ state: "open", regressed: true });
  });
});

test("only a run that covered a finding fixes it", async () => {
  const shop = await createWorld().project();
  await shop.audit([dead]);
  await shop.audit([], { checksRun: [] });
  await shop.audit([], { files: ["AGENTS.md"], status: "partial" });
  expect(shop.finding("a").state).toBe("open");
  await shop.audit([]);
  expect(shop.finding("a").state).toBe("fixed");
});

test("deleting its file fixes a finding", async () => {
  const shop = await createWorld().project();
  await shop.audit([dead]);
  rmSync(join(shop.path, "CLAUDE.md"));
  await shop.audit([], { files: [], checksRun: [] });
  expect(shop.finding("a").state).toBe("fixed");
});

test("a project folder that goes missing during the audit fails the run and fixes nothing", async () => {
  const shop = await createWorld().project();
  await shop.audit([dead]);
  rmSync(shop.path, { recursive: true });
  expect(await shop.audit([], { files: [] })).toMatchObject({
    status: "failed",
    error: expect.stringContaining("is gone"),
  });
  expect(shop.finding("a").state).toBe("open");
});

test("a shadow finding is recorded, and counted only once its check is on", async () => {
  const world = createWorld();
  const shop = await world.project();
  await shop.audit([findingOf("a", { shadow: true })]);
  const [recorded] = shop.list({ shadow: true });
  expect(recorded).toMatchObject({ fingerprint: "a", shadow: true });
  expect(shop.list()).toEqual([]);
  expect(getProject(world.context, shop.id).counts).toMatchObject({ red: 0, inbox: 0, byState: { open: 0 } });
  await shop.audit([dead]);
  expect(shop.list()).toMatchObject([{ id: recorded?.id }]);
});
