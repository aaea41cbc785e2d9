import { expect, test } from "vitest";
import { relicsIn } from "../../src/tidy/archaeology.ts";
import { measure } from "../../src/tidy/measures.ts";
import { isFlagged } from "../../src/tidy/scan.ts";
import { scanPile } from "../../src/tidy/tidy.ts";
import { auditMap } from "../support/pile.ts";

test.each([
  ["See PR #412 and SHOP-77, from worklog 12.", ["PR #412", "SHOP-77", "worklog 12"]],
  ["Since 2025-03-04, or March 2025.", ["2025-03-04", "March 2025"]],
  ["Seen in v1.2, v1.3 and v1.4.", ["v1.2, v1.3 and v1.4"]],
  ["**Background:** the flag was removed in spring.", ["Background:", "was removed in"]],
  ["Use UTF-16, SHA-256, #333333 and rule #12.", []],
  ["Name it `2025-03-04` or notes/2025-03-04.md.\n```\nPR #1\n```", []],
])("the archaeology of %j", (text, relics) => {
  expect(relicsIn(text).map(({ start, end }) => text.slice(start, end))).toEqual(relics);
});

test("a section is sent for a little archaeology, or for much density in eight lines or more", async () => {
  const dense = `- Always ${"check the thing (twice); ".repeat(12)}and never skip it.\n`;
  const lines = "- Be brief.\n".repeat(7);
  const { facts } = await auditMap({
    "CLAUDE.md": `# Old\nSee PR #4.\n# Short\n${dense}# Long\n${dense}${lines}# Plain\n${lines}${lines}`,
    "LOG.md": "- 2026-05-01: merged PR #9",
  });
  const { sections, thresholds } = scanPile(facts);
  expect(sections.map((one) => [one.heading, one.archaeology, one.density, isFlagged(one, thresholds)])).toEqual([
    ["Old", 2, 0, true],
    ["Short", 0, 6, false],
    ["Long", 0, 6, true],
    ["Plain", 0, 0, false],
  ]);
});

test("thresholds are suggested when too much is sent, or too much of it is preserved", () => {
  const sections = (...scores) => scores.map((archaeology) => ({ archaeology, density: 0, lines: 9 }));
  const now = { archaeology: 1, density: 2 };
  const outcomes = [
    { outcome: "preserved", reduction: 0 },
    { outcome: "changed", reduction: 0.4 },
  ];
  expect(measure(sections(0, 0, 1, 4), now, [])).toMatchObject({ sentShare: 0.5, suggestedThresholds: null });
  expect(measure(sections(1, 2, 2, 4), now, []).suggestedThresholds).toEqual({ archaeology: 3, density: 2 });
  expect(measure(sections(0, 0, 1, 4), now, outcomes)).toMatchObject({
    preservedShare: 0.5,
    meanReduction: 0.4,
    suggestedThresholds: { archaeology: 2, density: 2 },
  });
});
