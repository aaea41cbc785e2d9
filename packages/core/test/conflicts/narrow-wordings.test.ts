import { expect, test } from "vitest";
import { disputedBetween } from "../support/conflicts.ts";

test.each([
  ["There is no DB-only mode.", "Orders are stored in Postgres.", 0],
  ["There is no DB - only files.", "Orders are stored in Postgres.", 1],
  ["SC 1.4.11 applies.", "SC 4.1.2 applies.", 0],
  ["Kelp 1.4.11 applies.", "Kelp 4.1.2 applies.", 1],
  ["## Block merge\n\n- `env()` used outside config files.", "Never use `env()` outside config files.", 0],
  ["## Habits\n\n- `env()` used outside config files.", "Never use `env()` outside config files.", 1],
  ["The loader is a script ported from Webpack.", "We use Webpack.", 0],
  ["We ported from Webpack.", "We use Webpack.", 1],
  ["Ready for installation via `npm install tides`.", "Always use pnpm.", 0],
  ["Always run `npm install tides` first.", "Always use pnpm.", 1],
])("%j beside %j gives %i conflicts", async (agents, claude, count) => {
  expect(await disputedBetween(agents, claude)).toHaveLength(count);
});
