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
  ["## Done\n- ✅ Coupon stacking", "# Now\n## Context for next session\n- Coupon stacking", 0],
  ["## Done\n- ✅ Coupon stacking", "# Now\n## Next session\n- Coupon stacking", 1],
  ["# Shop\n## Phase 5: Coupon stacking ✅ IN PROGRESS", "## Next steps\n- Phase 5: Coupon stacking", 0],
  ["## Fixed\n- Basket badge flicker", "# Now\n## Verification\n- Basket badge flicker: pending", 0],
  ["## Fixed\n- Basket badge flicker", "# Now\n## Tasks\n- Basket badge flicker: pending", 1],
])("%j beside %j gives %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

test.each([
  ["previous-work", 0],
  ["features", 1],
])("the next steps of a note in %s/ give %i", async (folder, count) => {
  const files = {
    "memory-bank/progress.md": "- [x] Add coupon stacking",
    [`memory-bank/${folder}/basket.md`]: "- [ ] Add coupon stacking",
  };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test.each([
  ["## Done\n- [x] Add coupon stacking", "## Next steps\n- [ ] ~~Add coupon stacking~~", 0],
  ["## Done\n- [x] Add coupon stacking", "## Next steps\n- [ ] Add coupon stacking", 1],
  ["## Done\n- Fixed basket badge flicker", "## Known issues\n- Basket badge flicker - implemented a debounce", 0],
  ["## Done\n- Fixed basket badge flicker", "## Known issues\n- Basket badge flicker", 1],
  ["## Done\n- Improved coupon stacking speed", "## Next steps\n- Enhance coupon stacking", 0],
  ["## Done\n- Added coupon stacking", "## Next steps\n- Add coupon stacking", 1],
  ["## Milestones\n- ⚪ Coupon stacking implemented", "## Next steps\n- Add coupon stacking", 0],
  ["## Milestones\n- Coupon stacking implemented", "## Next steps\n- Add coupon stacking", 1],
  ["## Done\n- [x] Updated notes.md with coupon stacking", "## Next steps\n- Add coupon stacking", 0],
  ["## Done\n- [x] Add coupon stacking", "# Now\n## Files to create\n- Coupon stacking", 0],
])("%j beside %j gives %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

test("the next steps that close each finished entry of a journal are history", async () => {
  const entry = (done, next) => `## ${done} ✅\n### Next steps\n- Add ${next}\n`;
  const journal = `# Shop\n${entry("Baskets", "coupon stacking")}`;
  expect(await closures("- [x] Add coupon stacking", journal)).toHaveLength(1);
  expect(await closures("- [x] Add coupon stacking", journal + entry("Couriers", "gift ribbons"))).toEqual([]);
});

test.each([
  ["reflection-SHOP-2.md", "Add coupon stacking", 1],
  ["reflection-SHOP-4.md", "Add coupon stacking", 0],
  ["couriers.md", "Add coupon stacking", 1],
  ["couriers.md", "Write unit tests", 0],
])("the plan of SHOP-2 beside %s, with %j in both, gives %i", async (name, work, count) => {
  const files = { "memory-bank/plan-SHOP-2.md": `- [ ] ${work}`, [`memory-bank/${name}`]: `- [x] ${work}` };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

const stamped = (days) =>
  days.map((day) => `[2026-03-0${day} 09:30] - Worked on the shop\n\n## Notes\n\nFine.\n\n`).join("");
const NEXT = "## Next steps\n- Add coupon stacking\n\n";

test.each([
  [`# Coupons\n\n${NEXT}`, 1],
  [`# Coupons\n\n**Date:** 2026-03-04\n**Status:** phase 1 complete\n\n${NEXT}`, 0],
  [`# Coupons\n\n**Status:** phase 1 complete\n\n${NEXT}`, 1],
  [`# Coupons (superseded)\n\n${NEXT}`, 0],
  [`# Coupons\n\n${stamped([1, 2, 3])}${NEXT}${stamped([4, 5])}`, 0],
  [`# Coupons\n\n${stamped([1, 2, 3, 4, 5])}${NEXT}`, 1],
  [`# Coupons\n\n${stamped([1])}${NEXT}${stamped([4])}`, 1],
  ["# Coupons\n\n## Next steps\n\nTest scenarios:\n- Add coupon stacking", 0],
  ["# Coupons\n\n## Next steps\n\nDocumentation created:\n- Add coupon stacking", 0],
  ["# Coupons\n\n## All planned features\n- Add coupon stacking", 1],
  ["# Coupons\n\n## All planned features working\n- Add coupon stacking", 0],
])("a note with %j gives %i", async (text, count) => {
  const files = { "memory-bank/progress.md": "## Done\n- ✅ Coupon stacking", "memory-bank/coupons.md": text };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

const STACKING = "## Next steps\n- Implement coupon stacking";

test.each([
  ["## Recent changes\n- Identified coupon stacking", STACKING, 0],
  ["## Recent changes\n- Identified coupon stacking", "## Next steps\n- Identify coupon stacking", 1],
  ["## Recent changes\n- Designed coupon stacking", STACKING, 0],
  ["## Recent changes\n- Designed and implemented coupon stacking", STACKING, 1],
  ["# Shop\n## Recent changes\n### Review and improvement plan\n- Coupon stacking", STACKING, 0],
  ["# Shop\n## Recent changes\n### Review and improvements\n- Coupon stacking", STACKING, 1],
  ["## Done\n- Added a decision on coupon stacking", STACKING, 0],
  ["## Done\n- 2026-03-04 16:00: Created SHOP-7 for coupon stacking", "- [ ] SHOP-7: coupon stacking", 0],
  ["## Done\n- ✅ Create SHOP-7 task", "- [ ] SHOP-7: coupon stacking", 0],
  ["## Done\n- ✅ SHOP-7: create the coupon task", "- [ ] SHOP-7: coupon stacking", 1],
  ["## Recent changes\n- T5: Initial coupon stacking", "- [ ] T5: Coupon stacking", 0],
  ["## Recent changes\n- T5: Coupon stacking", "- [ ] T5: Coupon stacking", 1],
  ["## Done\n- Phase 1: Core courier routing ✅", "## Next steps\n- Phase 1: Core coupon stacking", 0],
  ["## Done\n- Phase 1: Core coupon rules ✅", "## Next steps\n- Phase 1: Core coupon stacking", 1],
  ["## Done\n- ✅ Coupon stacking", "# Rules\n## What to do\n- Coupon stacking", 0],
  ["## Done\n- ✅ Coupon stacking", "# Rules\n## What to do next\n- Coupon stacking", 1],
  ["## Done\n- ✅ Coupon stacking", "| Part | State |\n|---|---|\n| Coupon stacking | active |", 0],
  ["## Done\n- ✅ SHOP-7", "| Task | State |\n|---|---|\n| SHOP-7 | active |", 1],
  ["## Done\n- ✅ TMP11700 wiring", "- [ ] TMP11700 calibration", 0],
  ["## Done\n- ✅ TASK117 wiring", "- [ ] TASK117", 1],
  ["## Done\n### [Task id]: [Task title]", "## Active\n### [Task id]: [Task title]\n**Status:** in progress", 0],
])("%j beside %j gives %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

const PLANNED = "# Shop\n## Planned\n### Phase 2: Coupon stacking\n";
const PHASE = "## Done\n- ✅ Phase 2: Coupon stacking";

test.each([
  [PHASE, `${PLANNED}**Status:** completed`, 0],
  [PHASE, `${PLANNED}- ✅ Stacking rules`, 0],
  [PHASE, `${PLANNED}For the spring sale.`, 1],
  [PHASE, "# Shop\n## Future roadmap\n### Phase 2 (next)", 0],
  [PHASE, "# Shop\n## Roadmap\n### Phase 2 (next)", 1],
  ["## Done\n- ✅ **Coupon stacking**: rules specified", STACKING, 0],
  ["## Done\n- ✅ **Coupon stacking**: rules applied", STACKING, 1],
  ["# Shop\n## Specifications ✅\n- Coupon stacking", STACKING, 0],
  ["# Shop\n## Features ✅\n- Coupon stacking", STACKING, 1],
  ["## Recent changes\n- Ongoing work on coupon stacking", STACKING, 0],
  ["## Done\n- ✅ Coupon stacking", "# Shop\n## 🚧 Challenges faced\n- Coupon stacking", 0],
  ["## Done\n- ✅ Coupon stacking", "# Shop\n## 🚧 Challenges\n- Coupon stacking", 1],
  ["## Done\n- Coupon stacking (on hold)", STACKING, 0],
  ["## Done\n- Coupon stacking: CARRIED_FORWARD", STACKING, 0],
  ["## Done\n- Coupon stacking - task 1 completed", STACKING, 0],
  ["## Done\n- Coupon stacking - task 1 completed", "## Next steps\n- Task 1: coupon stacking", 1],
])("%j beside %j gives %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

test.each([
  ["# Shop\n## Must have (MVP)\n- ✅ Coupon stacking", "## Next steps\n- Coupon stacking", 0],
  ["# Shop\n## Features\n- ✅ Coupon stacking", "## Next steps\n- Coupon stacking", 1],
  ["## Done\n- ✅ Coupon stacking", "# Shop\n## Ongoing tasks\n- Coupon stacking", 1],
  ["## Done\n- ✅ Added coupon stacking", "# Shop\n## Critical gaps\n- No coupon stacking", 1],
])("%j beside %j gives %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

test.each([
  ["CLAUDE.md", 1],
  [".claude/rules/modules.md", 0],
  ["memory-bank/tasks/coupons.md", 1],
  ["memory-bank/tasks/OldTasks/coupons.md", 0],
])("an empty box under a phase, in %s, gives %i", async (path, count) => {
  const files = {
    "memory-bank/progress.md": "## Done\n- [x] Add coupon stacking",
    [path]: "# Shop\n## Phase 2\n- [ ] Add coupon stacking",
  };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});
