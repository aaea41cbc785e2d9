import { expect, test } from "vitest";
import { reportOf } from "../support/pile.ts";

const messages = async (text) =>
  (await reportOf({ "CLAUDE.md": text })).findings
    .filter(({ check }) => check === "wrong-arithmetic")
    .map(({ message }) => message);

test.each([
  ["The limit is 12 * 60 = 620 requests.", "12 * 60 is 720, and not 620"],
  ["Total: 2 + 3 × 4 = 20", "2 + 3 × 4 is 14, and not 20"],
  ["Total: (2 + 3) x 4 = **14**", "(2 + 3) x 4 is 20, and not 14"],
  ["Seats (3 x $1,200 = $3,200) are paid yearly.", "3 x $1,200 is 3600, and not $3,200"],
  ["Coverage is 45/60 = 85%.", "45/60 is 75, and not 85"],
  ["- 3 retries × 30s = 120s", "3 retries × 30s is 90, and not 120"],
  ["4 workers × 512 MB = 1024 MB", "4 workers × 512 MB is 2048, and not 1024"],
])("%j is wrong", async (text, message) => {
  expect(await messages(text)).toEqual([message]);
});

test.each([
  "12 * 60 = 720",
  "10 / 3 = 3.33, and 2 / 3 = 0.67",
  "1024 * 1024 = 1,050,000",
  "45/60 = 75%",
  "4 × 512 MB = 2 GB",
  "5 * 60 = 5 minutes",
  "2 hours + 30 minutes = 150",
  "n + 2 + 3 = 9",
  "2^3 + 1 = 9",
  "2 + 2 = 1 + 3",
  "Options 1/2 = 5",
  "2026-03-01 = 4",
  "1 / 0 = 0",
  "200ms × 1,500 files = 5+ minutes",
  "3 - 5 = -2",
  "The bug made 2 + 2 = 5.",
  "```\n2 + 2 = 5\n```",
])("%j is not", async (text) => {
  expect(await messages(text)).toEqual([]);
});
