import { expect, test } from "vitest";
import { getTrend } from "../../src/services/trend.ts";
import { findingOf } from "../support/snapshots.ts";
import { createWorld, PAGE } from "../support/world.ts";

const [a, b] = [findingOf("a"), findingOf("b", { severity: "yellow" })];
const QUERY = { ...PAGE, weeks: 26 };

test("each week with data shows its last run, without info and shadow findings", async () => {
  const world = createWorld();
  const shop = await world.project();
  await shop.audit([a]);
  await shop.audit([a, b, findingOf("c", { severity: "info" }), findingOf("d", { shadow: true })]);
  world.passDays(14);
  await shop.audit([], { files: ["CLAUDE.md"] });
  expect(getTrend(world.context, shop.id, QUERY).items).toEqual([
    { week: "2026-W31", red: 1, yellow: 1, bytes: 300, origin: "run" },
    { week: "2026-W33", red: 0, yellow: 0, bytes: 100, origin: "run" },
  ]);
  expect(getTrend(world.context, shop.id, { ...QUERY, weeks: 2 }).items).toMatchObject([{ week: "2026-W33" }]);
  expect(getTrend(world.context, shop.id, { ...QUERY, origin: "git" }).items).toEqual([]);
});

test("a rejected finding counts in no week, also once it is gone; a snoozed or unchecked one still does", async () => {
  const world = createWorld();
  const shop = await world.project();
  await shop.audit([a, b]);
  world.passDays(7);
  shop.decide("a", "reject");
  shop.decide("b", "snooze");
  await shop.audit([b]);
  world.passDays(7);
  await shop.audit([], { checksRun: [] });
  const counts = getTrend(world.context, shop.id, QUERY).items.map(({ red, yellow }) => `${red}/${yellow}`);
  expect(counts).toEqual(["0/1", "0/1", "0/1"]);
});
