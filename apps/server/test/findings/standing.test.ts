import { expect, test } from "vitest";
import { type Covered, deriveStanding, type FindingEvent } from "../../src/findings/standing.ts";

const port = { file: "CLAUDE.md", claim: "api port 4100" };
const note = { file: "notes.md", claim: "api port 3000" };
const covered: Covered = { severity: "yellow", claimKeys: [port, note] };

function eventsOf(story: string): FindingEvent[] {
  return story.split(" ").map((event) => ({ event, covered, until: "2026-08-05" }) as FindingEvent);
}

test.each([
  ["found", "open"],
  ["found accept", "accepted"],
  ["found snooze", "snoozed"],
  ["found reject", "rejected"],
  ["found reject accept", "accepted"],
  ["found reject reopen", "open"],
  ["found accept fixed", "fixed"],
  ["found accept fixed regressed", "open"],
  ["found accept fixed regressed snooze", "snoozed"],
  ["found accept fixed returned", "accepted"],
])("after %s a finding is %s", (story, state) => {
  expect(deriveStanding(eventsOf(story), covered)).toEqual({
    state,
    snoozedUntil: state === "snoozed" ? "2026-08-05" : null,
    regressed: story.includes("regressed"),
    rejected: state === "rejected",
  });
});

test.each<[string, Partial<Covered>, string]>([
  ["a new receipt", { claimKeys: [port, note, { ...port, file: "AGENTS.md" }] }, "open"],
  ["a changed value", { claimKeys: [{ ...port, claim: "api port 4200" }, note] }, "open"],
  ["a higher severity", { severity: "red" }, "open"],
  ["a lost receipt", { claimKeys: [port] }, "rejected"],
  ["a lower severity", { severity: "info" }, "rejected"],
  ["receipts in another order", { claimKeys: [note, port] }, "rejected"],
])("a rejected finding with %s (%j) is %s", (_, change, state) => {
  expect(deriveStanding(eventsOf("found reject"), { ...covered, ...change }).state).toBe(state);
});
