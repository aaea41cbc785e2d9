import { expect, test } from "vitest";
import { restoring } from "../../src/findings/decisions.ts";

const NOW = Date.parse("2026-07-29T12:00:00Z");

test.each([
  ["open", null, { action: "reopen" }],
  ["accepted", null, { action: "accept" }],
  ["rejected", null, { action: "reject" }],
  ["snoozed", "2026-08-01T00:00:00Z", { action: "snooze", until: "2026-08-01T00:00:00Z" }],
  ["snoozed", "2026-07-29T11:00:00Z", { action: "reopen" }],
] as const)("an undo brings back %s (until %s)", (state, snoozedUntil, decision) => {
  expect(restoring({ id: "a", state, snoozedUntil }, NOW)).toEqual({ id: "a", ...decision });
});
