import { expect, test } from "vitest";
import { findingEvents } from "../../src/db/tables/finding-events.ts";
import { getProject } from "../../src/services/projects.ts";
import { findingOf } from "../support/snapshots.ts";
import { createWorld } from "../support/world.ts";

test("a snooze lasts seven days unless told, and ends by the clock alone", async () => {
  const world = createWorld();
  const shop = await world.project();
  await shop.audit([findingOf("a"), findingOf("b")]);
  expect(shop.decide("a", "snooze").snoozedUntil).toBe("2026-08-05T12:00:00.000Z");
  expect(shop.decide("b", "snooze", { until: "2026-09-01T02:00:00+02:00" }).snoozedUntil).toBe(
    "2026-09-01T00:00:00.000Z",
  );
  world.passDays(7);
  expect(shop.list({ state: ["open"] })).toMatchObject([{ fingerprint: "a", state: "open", snoozedUntil: null }]);
  expect(getProject(world.context, shop.id).counts.byState).toMatchObject({ open: 1, snoozed: 1 });
});

test("accepted and snoozed findings count as drift but leave the inbox, and rejected ones count nowhere", async () => {
  const world = createWorld();
  const shop = await world.project();
  const info = findingOf("e", { severity: "info", kind: "restatement" });
  await shop.audit([findingOf("a"), findingOf("b"), findingOf("c"), findingOf("d", { severity: "yellow" }), info]);
  shop.decide("a", "accept");
  shop.decide("b", "snooze");
  shop.decide("c", "reject");
  expect(getProject(world.context, shop.id).counts).toMatchObject({
    ...{ red: 2, yellow: 1, info: 1, inbox: 1 },
    byKind: { stale: 3, restatement: 1, rumor: 0 },
    byState: { open: 2, accepted: 1, snoozed: 1, rejected: 1, fixed: 0 },
  });
});

test("every decision stays in the history, and the database refuses to rewrite it", async () => {
  const world = createWorld();
  const shop = await world.project();
  await shop.audit([findingOf("a")]);
  shop.decide("a", "reject", { reason: "intended" });
  expect(shop.decide("a", "reopen")).toMatchObject({
    state: "open",
    history: [{ event: "found", branch: "main" }, { event: "reject", reason: "intended" }, { event: "reopen" }],
  });
  expect(() => world.context.db.delete(findingEvents).run()).toThrow("append-only");
  expect(() => world.context.db.update(findingEvents).set({ reason: "" }).run()).toThrow("append-only");
});

test("a decision that makes no sense is refused and leaves no trace", async () => {
  const shop = await createWorld().project();
  await shop.audit([findingOf("a"), findingOf("b")]);
  await shop.audit([findingOf("a")]);
  expect(() => shop.decide("a", "snooze", { until: "2026-07-01" })).toThrow("must end in the future");
  expect(() => shop.decide("a", "snooze", { until: "9999-12-31T23:00:00-05:00" })).toThrow("year 10000");
  expect(() => shop.decide("a", "accept", { until: "2027-01-01" })).toThrow("belongs to a snooze");
  expect(() => shop.decide("b", "accept")).toThrow("is fixed");
  expect(shop.finding("a").history).toHaveLength(1);
});
