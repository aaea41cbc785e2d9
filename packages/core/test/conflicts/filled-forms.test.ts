import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const brief = (count) =>
  `# Brief\n\n| Kind | Stories |\n|---|---|\n| Could have | 0 |\n| Must have | ${count} |\n| Should have | 1 |\n`;

test.each([
  ["001-coupons/units/basket", "002-couriers/units/labels", 0],
  ["shop/web/basket", "basket", 1],
])("the briefs in %s and %s give %i", async (one, other, count) => {
  const files = { [`memory-bank/${one}/brief.md`]: brief(8), [`memory-bank/${other}/brief.md`]: brief(7) };
  expect(await findingsOfKind(["disagreement"], files)).toHaveLength(count);
});

test.each([
  ["path/to/module", 0],
  ["src/couriers/labels", 1],
])("a copy with %s gives %i", async (path, count) => {
  const keys = (value) =>
    `# Keys\n\n- The first key of the tracker stands for \`${value}\`\n- Keep the keys sorted by name\n`;
  const files = { "CLAUDE.md": keys(path), "AGENTS.md": keys("src/basket/coupons") };
  expect(await findingsOfKind(["disagreement"], files)).toHaveLength(count);
});

test.each([
  ["- Paid tier: `MAX_ROWS = 64`\n- Free tier: `MAX_ROWS = 16`", 0],
  ["- Paid tier: `MAX_ROWS = 64`\n- Prices are in cents.\n- Exports: `MAX_ROWS = 16`", 0],
  [
    "- Paid tier: `MAX_ROWS = 64`\n- Prices are in cents.\n- Days are in UTC.\n- Ids are short.\n- Exports: `MAX_ROWS = 16`",
    1,
  ],
  ["- `MAX_ROWS = 64`\n- `MAX_ROWS = 16`", 1],
])("%j gives %i", async (text, count) => {
  expect(await findingsOfKind(["disagreement"], { "CLAUDE.md": text })).toHaveLength(count);
});
