import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const closures = (done, open) =>
  findingsOfKind(["closed-but-open"], { "memory-bank/progress.md": done, "memory-bank/activeContext.md": open });

test("a field that many tasks have is no work", async () => {
  const tasks = (...names) => names.map((name) => `- ${name}\n  - Aufwand: zwei ganze Tage`).join("\n");
  const done = `## Done\n${tasks("Coupons", "Ribbons", "Labels")}`;
  expect(await closures(done, `## Next steps\n${tasks("Baskets", "Couriers", "Refunds")}`)).toEqual([]);
  expect(await closures(done, `## Next steps\n${tasks("Baskets", "Couriers")}\n- [ ] Coupons`)).toEqual([]);
});

test.each([
  ["# Shop\n## Launch plan\n### Week 3\n- ✅ Coupon stacking", "## Next steps\n- Coupon stacking", 0],
  ["# Shop\n## Launch plan\n### Week 3 (done)\n- ✅ Coupon stacking", "## Next steps\n- Coupon stacking", 1],
  ["# Shop\n## Design decisions\n- ✅ Coupon stacking", "## Next steps\n- Coupon stacking", 0],
  ["## Fixed\n- Basket badge flicker", "# Now\n## Verification\n- Basket badge flicker: pending", 0],
  ["## Fixed\n- Basket badge flicker", "# Now\n## Tasks\n- Basket badge flicker: pending", 1],
])("%j beside %j gives %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

test.each([
  ["- Installs are faster than with `npm install`", 0],
  ["- Install with `npm install`", 1],
])("%s beside a rule for pnpm gives %i conflicts", async (line, count) => {
  const files = { "CLAUDE.md": "Use `pnpm`.", ".serena/memories/suggested_commands.md": line };
  expect(await findingsOfKind(["instruction-conflict"], files)).toHaveLength(count);
});
