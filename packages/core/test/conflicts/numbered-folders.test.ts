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
