import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";
import { disputedBetween, disputedIn } from "../support/conflicts.ts";
import { findingsOfKind } from "../support/kind.ts";

const NOTES = ".serena/memories";
const OPEN = "## Next steps\n\n- Implement coupon stacking";

test.each([
  ["basket.md", `# Basket\n\n**Last updated:** 2026-03-04\n\n${OPEN}`, 1],
  ["basket.md", `# Basket\n\n**Date:** 2026-03-04\n\n${OPEN}`, 0],
  ["basket.md", `# Basket\n\n## Date completed\n\nLast spring\n\n${OPEN}`, 0],
  ["basket_analysis.md", OPEN, 0],
  ["basket.md", "# Basket\n\n## Technical debt\n\n- No coupon stacking", 1],
  ["basket.md", "# Basket\n\n## Technical debt resolution\n\n- No coupon stacking", 0],
])("finished work that %s has as %j gives %i", async (name, text, count) => {
  const files = { [`${NOTES}/${name}`]: text, [`${NOTES}/shop.md`]: "- [x] Implement coupon stacking" };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test.each([
  ["## Current task\n\n**Task:** Implement coupon stacking.\n\n**Owner:** the shop", 1],
  ["## Current task\n\n**Task:** Implement coupon stacking.\n\n**Status:** Completed.", 0],
])("the state %j gives %i", async (text, count) => {
  const files = { "NOW.md": text, "LOG.md": "- [x] Implement coupon stacking" };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test.each([
  ["For each new feature, go through these:", 0],
  ["When adding a new payment kind:", 0],
  ["These are left for the beta:", 1],
])("a checklist that opens with %j leaves %i open", async (opening, count) => {
  const list = `# Basket\n\n## Implementation checklist\n\n${opening}\n\n### Core ✅\n\n- [ ] Implement coupon stacking`;
  const files = { [`${NOTES}/basket.md`]: list, [`${NOTES}/shop.md`]: "- [x] Implement coupon stacking" };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test.each([
  ["## Stack\n\n- bcrypt: ^6.0.0", "## Stack\n\n- **bcrypt**: 10 轮", 0],
  ["## Stack\n\n- bcrypt: ^6.0.0", "## Stack\n\n- **bcrypt**: 10", 1],
])("the versions of %j and %j differ %i times", async (one, other, count) => {
  expect(await disputedBetween(one, other)).toHaveLength(count);
});

test.each([
  ["| Coupon stacking | ✅ | ✅ |", 1],
  ["| Coupon stacking | ✅ | ✅✅✅ |", 0],
])("the row %j closes %i", async (row, count) => {
  const files = { "NOW.md": OPEN, [`${NOTES}/shop.md`]: `| Feature | Web | App |\n|---|---|---|\n${row}` };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test("the rows of one table are cases, and no rival conventions", async () => {
  const table = (...rows) => ["| Kind | Seen by |", "|---|---|", ...rows].join("\n");
  const [squash, rebase] = ["| Squash merge | branch |", "| Rebase merge | branch |"];
  expect(await disputedIn({ "CLAUDE.md": table(squash, rebase) })).toEqual([]);
  expect(await disputedBetween(table(squash), table(rebase))).toHaveLength(1);
});

test.each([
  ["✅ Checkout", 1],
  ["✅ Project roadmap", 0],
])("a list under %j closes %i", async (title, count) => {
  const files = { "NOW.md": OPEN, [`${NOTES}/shop.md`]: `# Shop\n\n## ${title}\n\n- Coupon stacking` };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test.each([
  ["Run `bun install` first.", "Always use pnpm.", 1],
  ["Run `bun run seed.ts` first.", "Always use pnpm.", 0],
  ["## Setup\n\nRun `npm install tides`.", "Always use pnpm.", 1],
  ["## Installation\n\nRun `npm install tides`.", "Always use pnpm.", 0],
  ["Install via npm.", "Always use pnpm.", 1],
  ["End users install via npm.", "Always use pnpm.", 0],
  ["We use Angular 20+.", "We use Angular 21+.", 1],
  ["## Signals of Angular 20+", "We use Angular 21+.", 0],
  ["- SQLAlchemy 1.4", "We use SQLAlchemy 2.0.", 1],
  ["- SQLAlchemy 1.4 patterns", "We use SQLAlchemy 2.0.", 0],
  ["Run the two builds in parallel.", "Do not run the two builds in parallel.", 1],
  ["Run the two builds serially, never in parallel.", "Do not run the two builds in parallel.", 0],
  ["- Deployed on Vercel.\n- Deployed on Netlify.", "", 1],
  ["- `shop`: the pages. Deployed on Vercel.\n- `docs`: the manual. Deployed on Netlify.", "", 0],
])("%j beside %j gives %i conflicts", async (agents, claude, count) => {
  expect(await disputedBetween(agents, claude)).toHaveLength(count);
});

test.each([
  ["**Last updated:** 2026-03-04", 1],
  ["**Date:** 2026-03-04", 0],
])("a version in a note that opens with %j gives %i conflicts", async (opening, count) => {
  const files = {
    "CLAUDE.md": "We use Postgres 16.",
    [`${NOTES}/db.md`]: `# Store\n\n${opening}\n\nWe use Postgres 14.`,
  };
  expect(await findingsOfKind(["instruction-conflict"], files)).toHaveLength(count);
});

const CHORES = Array.from({ length: 1000 }, (_, at) => `- [x] Renew berth${at} permit${at}`).join("\n");

test.each([
  ["a list", "## In progress\n\n- Coupon stacking", "", "yellow"],
  ["a heading", "## In progress\n\n### 1. Coupon stacking", "", "info"],
  ["a list further down", "## In progress\n\n### High priority\n\n- Coupon stacking", "", "info"],
  ["a task further down", "## In progress\n\n### High priority\n\n- Implement coupon stacking", "", "yellow"],
  ["a box in a huge pile", "- [ ] SHOP-7 Coupon stacking", CHORES, "yellow"],
  ["a list in a huge pile", "## In progress\n\n- SHOP-7 Coupon stacking", CHORES, "info"],
])("finished work in %s", async (_, open, chores, severity) => {
  const files = { "NOW.md": `# Shop\n\n${open}`, "LOG.md": `- [x] SHOP-7 Coupon stacking\n${chores}` };
  expect((await findingsBy("finished-work", files)).map((found) => found.split(":")[0])).toEqual([severity]);
});

test.each([
  ["`1x`", "`1×`", 0],
  ["`1x`", "`2×`", 1],
])("a copied line with %s and with %s gives %i", async (one, other, count) => {
  const guide = (value) =>
    `# Player\n\nKeep it small.\n\nThe speed slider always sits centred at ${value} on start.\n\nTest it.`;
  expect(await disputedIn({ "AGENTS.md": guide(one), "CLAUDE.md": guide(other) })).toHaveLength(count);
});

test.each([
  ["Set up the package manager (npm, pip, etc.).", 0],
  ["The package manager is npm.", 1],
])("beside pnpm, %j gives %i", async (text, count) => {
  expect(await disputedIn({ "AGENTS.md": "Package manager: pnpm", "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["coupon-report.md", "basket-report.md", 0],
  ["overview.md", "projectbrief.md", 1],
])("a copied figure in %s and %s gives %i", async (one, other, count) => {
  const note = (figure) =>
    `# Shop\n\nAll is well.\n\nThe nightly import of prices handles ${figure} suppliers.\n\nThat is all.`;
  expect(await disputedIn({ [`memory-bank/${one}`]: note(16), [`memory-bank/${other}`]: note(23) })).toHaveLength(
    count,
  );
});
