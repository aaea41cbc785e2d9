import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";
import { findingsOf } from "../support/pile.ts";

const closures = (files) => findingsOfKind(["closed-but-open"], files);
const pair = (done, open) => ({ "LOG.md": `## 2026-05-25\n\n${done}`, "NOW.md": open });

test("work that the log has shipped and the state has in flight is the pile's one finding", async () => {
  expect(await findingsOf(pair("- The invoice export shipped (#41).", "## In flight\n\n- invoice export"))).toEqual([
    "yellow finished-work: invoice export | The invoice export shipped (#41).",
  ]);
});

test.each([
  ["a ticket", "- Closed #41.", "## Next steps\n- #41 CSV for accountants"],
  ["a tracker's key in two spellings", "- SHOP-007 is done.", "- [ ] SHOP-7: coupon stacking"],
  ["a box", "- [x] Add coupon stacking", "- [ ] Add coupon stacking"],
  ["a tick", "- ✅ Coupon stacking", "## What's left\n- Implement coupon stacking"],
  ["a phase within a range", "- Phase 3 complete", "Phase 1 complete. Phases 2–5 pending."],
  ["a phase beside another", "- Phase 2 (complete): checkout", "Phase 1 complete → Phase 2 in progress"],
  ["a symbol", "- Implemented `priceCart` with discounts", "- [ ] Implement `Till.priceCart(items)`"],
  ["a proper name", "- Installed Stripe 14", "## Next steps\n- Install Stripe"],
  ["a known issue", "- Fixed the flickering basket badge", "## Known issues\n- The basket badge flickers on Safari"],
  ["a status line", "- SHOP-12 coupon stacking: done", "# SHOP-12 Coupon stacking\n\n**Status:** Pending"],
  ["a short form", "- Implemented user authentication", "## What's left\n- User auth"],
  ["two verbs for building", "- Implemented Stripe", "## Next steps\n- Integrate Stripe"],
  ["most of the words", "- Added Redis for basket price caching", "- [ ] Add Redis for basket caching"],
  ["a release", "- Gift wrapping is live", "## Current tasks\n- Gift wrapping"],
  ["a focus", "- Shipped gift wrapping", "## Current focus\n- Implement gift wrapping"],
  ["the current phase", "- Phase 2 complete", "**Current phase**: Phase 2"],
  ["a lack", "- Added gift wrapping", "## Known issues\n- No gift wrapping"],
  ["a need", "- Added gift wrapping", "- Gift wrapping needs implementation"],
  ["a cross", "- Added gift wrapping", "- ❌ Gift wrapping"],
  [
    "words under headings that only sort",
    "### Features\n- ✅ Gift form",
    "# Now\n## To do\n### High priority\n- Gift form",
  ],
  ["a table", "- Shipped gift wrapping", "| Feature | State |\n|---|---|\n| Gift wrapping | ⏳ |"],
  ["a title before a colon", "- ✅ **Gift wrapping**: ribbons and cards", "- [ ] **Gift wrapping**: paper and ribbons"],
  ["a verb after a title", "- **Baskets**: Implemented gift wrapping", "## Next steps\n- Add gift wrapping to baskets"],
  ["the next phase", "- Phase 3: gift wrapping (complete)", "**Next phase**: Phase 3 - gift wrapping"],
  ["the heading of the next steps", "- Phase 3 complete", "## Next steps (Phase 3)\n- Ask the printer"],
  ["a column of phases", "- Phase 3 complete", "| Phase | Name | State |\n|---|---|---|\n| 3 | Gifts | Pending |"],
  ["a lettered block", "- Block B: gift wrapping, complete", "## Next milestones\n- Block B: gift wrapping"],
  ["a ticket of three parts", "- US-GF-003 is done", "- [ ] US-GF-003"],
  ["a plan's checklist", "- Added gift wrapping", "## Implementation checklist\n- [ ] Add gift wrapping"],
  ["a numbered heading", "- ✅ **Courier account**: opened", "## Next steps\n### 1. Courier account"],
  [
    "a step of one task, in other words",
    "### SHOP-12 Gifts\n- [x] Ribbon picker with six colours",
    "### SHOP-12 Gifts\n- [ ] Ribbon colour picker in the basket",
  ],
  ["a ticket, whatever the words", "- Closed #318: double reminders", "## In flight\n- #318 people are nudged twice"],
  ["a sentence", "The gift wrapping shipped on Monday and sells well.", "We are currently building the gift wrapping."],
  ["a remark in a diagram", "- Added `gift_paper.py`", "```\n└── gift_paper.py  # not yet implemented\n```"],
  ["a cell with a sign", "- Added gift wrapping", "| Part | State |\n|---|---|\n| Gift wrapping | 🔴 Not started |"],
  ["a cell that says open", "- Fixed BUG-7", "| Bug | State |\n|---|---|\n| BUG-7 | Open |"],
  ["a need in a sentence", "- Added gift wrapping", "Gift wrapping still needs to be written."],
  ["a milestone's short name", "- M3: gifts, complete", "## Upcoming\n- Start M3 (gifts)"],
  ["this sprint's checklist", "- Added gift wrapping", "## Checklist for this sprint\n- [ ] Gift wrapping"],
  ["work under way", "- Added gift wrapping", "Currently working on gift wrapping."],
  ["a debt", "- Removed the deprecated paper shim", "# Now\n## Technical debt (open)\n- [ ] Remove the paper shim"],
])("they are matched by %s", async (_, done, open) => {
  expect(await closures(pair(done, open))).toHaveLength(1);
});

test.each([
  ["a focus that is only a subject", "- Shipped gift wrapping", "## Current focus\n- Gift wrapping"],
  ["what is to be tested", "- Shipped gift wrapping", "## Next steps\n- Test these:\n  - Gift wrapping"],
  ["advice to use it", "- Shipped gift wrapping", "## Next steps\n- Use gift wrapping"],
  ["writing it up", "- Shipped gift wrapping", "## Next steps\n- Document gift wrapping"],
  ["a name whose words stand apart", "- Added a basket for each gift", "- [ ] Add GiftBasket"],
  ["a mention in finished work", "### Done\n- References GiftBasket", "- [ ] Create GiftBasket"],
  ["news under an open heading", "- Moved the basket badge", "## Open questions\n- Basket badge now moved"],
  ["earlier context", "- Phase 2 complete: gifts", "## In progress\n### Prior context\n- Phase 2: gifts"],
  [
    "a task that was written down",
    "### Done\n- Created two tasks:\n  - SHOP-12: Gift wrapping",
    "- [ ] SHOP-12: Gift wrapping",
  ],
  ["its planning", "### Done\n- Gift wrapping planning", "- [ ] Gift wrapping"],
  ["a ticket's groundwork", "- SHOP-12 gift analysis completed", "- [ ] SHOP-12: Gift wrapping"],
  ["a part of an open ticket", "### In progress\n- SHOP-12 Gifts - form complete, mail to come", "- [ ] SHOP-12 Gifts"],
  ["a mended fault of a release", "- Helm gateway deployment issues fixed", "## Next steps\n- Deploy the Helm gateway"],
  ["other work on a listed file", "- ✅ Rebuilt GiftBasket.tsx", "## Files pending\n- GiftBasket.tsx"],
  ["the impact of a fault", "- Basket badge warnings resolved", "## Known issues\n- Impact: basket badge warnings"],
  [
    "a thought",
    "- Handled microphone permissions: done",
    "## Thought process\n- Need to handle microphone permissions",
  ],
  ["research", "### Research completed\n- ✅ Gift wrapping", "- [ ] Add gift wrapping"],
  ["a phase that was written up", "- ✅ Phase 5: Gifts (4 tasks documented)", "- [ ] Phase 5: Gifts"],
  ["deferred work", "### Done\n- SHOP-12 Gifts - deferred", "- [ ] SHOP-12 Gifts"],
  ["the label of a list", "- [x] Annotate the gift basket", "## In progress\n- **Gift basket:**"],
  ["a part of it", "### Partially implemented\n- Gift wrapping", "- [ ] Add gift wrapping"],
  ["a field of a report", "### Fixed\n- Discovery date: May", "## Not implemented\n- Discovery date: May"],
  ["the status of a part", "- SHOP-12 is done", "# SHOP-12\n## Gift wrapping\n**Status:** Pending"],
  ["a goal", "", "## Next milestone\n- Gift wrapping complete\n\n## Backlog\n- Gift wrapping"],
  ["a measure of success", "### Success metrics\n- Gift wrapping ✓", "- [ ] Gift wrapping"],
  ["work that is being done", "### Flows being implemented\n- Gift wrapping", "- [ ] Gift wrapping"],
  ["most of it", "### Shop: 90% complete\n- Gift wrapping", "- [ ] Gift wrapping"],
  ["six steps of seven", "- Gift wrapping: 6/7 complete", "- [ ] Gift wrapping"],
  ["a beginning", "### Recent changes\n- Began gift wrapping", "- [ ] Gift wrapping"],
  ["the status of its backend", "### Gift wrapping\nStatus: API complete", "- [ ] Gift wrapping"],
  ["one phase of a ticket", "- SHOP-12 phase 1 completed", "- [ ] SHOP-12 phase 2"],
  ["a step of a task", "### SHOP-12\n- [x] Gift wrapping", "- [ ] SHOP-12 Gift wrapping"],
  ["being ready for it", "- Implemented gift wrapping, ready for testing", "- [ ] Test gift wrapping"],
  ["building what is to be deployed", "- Gift wrapping: complete", "- [ ] Deploy gift wrapping"],
  ["the background of a task", "- Added gift wrapping", "## Next steps\n### Technical context\n- Gift wrapping"],
  ["a heading that sorts", "- ✅ Gift wrapping", "## Next steps\n### Gift wrapping\n- Ask the printer"],
  ["a like step of another feature", "### Gifts\n- [x] Delete button", "# Now\n## Coupons\n- [ ] Delete button"],
  ["an earlier session's next step", "- Added gift wrapping", "## Previous session\nNext steps:\n- Gift wrapping"],
  ["a sample's comment", "- Added gift wrapping", "```py\ngift_wrapping()  # TODO\n```"],
])("%s is not the finished work", async (_, done, open) => {
  expect(await closures(pair(done, open))).toEqual([]);
});

test("each task's file has phases of its own", async () => {
  const [done, open] = ["## Phase 5: Basket badge ✅", "## Phase 5: Basket layout ⏳"];
  expect(await closures({ "memory-bank/TASK008-a.md": done, "memory-bank/TASK009-b.md": open })).toEqual([]);
  expect(await closures({ "memory-bank/TASK008-a.md": `${done}\n\n${open}` })).toHaveLength(1);
});

test("each task's file has steps of its own", async () => {
  const step = (box) => `- [${box}] Add the audit trail`;
  expect(await closures({ "memory-bank/US-AD-1.md": step("x"), "memory-bank/US-EQ-2.md": step(" ") })).toEqual([]);
});

test("notes are compared with one another, and one task that is open twice is one finding", async () => {
  const files = {
    "memory-bank/features.md": "## Completed\n- Gift wrapping",
    "memory-bank/plan.md": "## Backlog\n- Gift wrapping",
    "memory-bank/roadmap.md": "- [ ] Add gift wrapping",
  };
  expect(await closures(files)).toEqual(["yellow finished-work: Gift wrapping | Add gift wrapping | Gift wrapping"]);
});

const OPEN = "## In flight\n- invoice export";

test.each([
  ["one common word", "- Shipped the customer export", OPEN],
  ["not fixed", "- The invoice export is not fixed", OPEN],
  ["a promise", "- We will ship the invoice export", OPEN],
  [
    "two places that both have it to do",
    "",
    "## Next\n- Set up gift wrapping\n\n## Backlog\n- [ ] Set up gift wrapping",
  ],
  [
    "what stands under a struck-out blocker",
    "- Built the invoice export",
    "## Blockers\n- ~~Accounts~~\n  - Build the invoice export",
  ],
  ["a part", "- Invoice export: partially done", OPEN],
  ["a first cut", "- Shipped a basic invoice export", OPEN],
  ["a design", "- [x] Invoice export design", OPEN],
  ["reopened work", "- Shipped the invoice export\n\n## 2026-05-27\n- Reopened the invoice export", OPEN],
  ["work that is opened later", "- Shipped the invoice export", "## In flight\n- 2026-05-30: invoice export"],
  ["testing what was built", "- Built the invoice export", "## Next\n- Test the invoice export"],
  ["more of what was built", "- Built the invoice export", "## Next\n- Add currencies to the invoice export"],
  ["a fault in what was built", "- Built the invoice export", "## Known issues\n- The invoice export is slow"],
  ["a reusable checklist", "- [x] Rotate signing keys", "## Release checklist\n- [ ] Rotate signing keys"],
  ["a commented-out example", "- Shipped the invoice export", "## In flight\n<!-- - invoice export -->"],
  ["a fenced example", "- Shipped the invoice export", "## In flight\n```\n- [ ] invoice export\n```"],
  ["a line that is ticked where it stands", "- Shipped the invoice export", "## Next\n- ✅ invoice export"],
  ["what every feature has", "- Added error handling and logging", "- [ ] Add error handling and logging"],
  ["another ticket", "- Shipped the invoice export (#41)", "- [ ] #52 invoice export"],
  ["a follow-up to a ticket", "- Closed #41", "- [ ] Tell the accountants about the changes in #41"],
  ["another plan's phase", "- Phase 2 (complete): checkout", "- [ ] Phase 2: warehouse robots"],
  ["an earlier day's next steps", "- Shipped the invoice export\n\n## 2026-05-20\n### Next\n- invoice export", ""],
  [
    "what a section in progress describes",
    "- Built the round counter",
    "## Game (in progress)\n### Screen\n- Round counter",
  ],
])("%s is no match", async (_, done, open) => {
  expect(await closures(pair(done, open))).toEqual([]);
});

test("an instruction's empty box is open work in a roadmap, and a routine elsewhere", async () => {
  const under = (heading) => ({ "LOG.md": "- Added gift wrapping", "CLAUDE.md": `## ${heading}\n- [ ] Gift wrapping` });
  expect(await closures(under("Phase 2: extras"))).toHaveLength(1);
  expect(await closures(under("Shop"))).toEqual([]);
});

test("a ticket's number that one file gives to two pieces of work closes only the finished one", async () => {
  const [done, open] = ["- [x] Coupon stacking (SHOP-7)", "- [ ] Gift wrapping (SHOP-7)"];
  const files = (progress) => ({ "memory-bank/progress.md": progress, "NOW.md": open });
  expect(await closures(files(`## Spring\n${done}\n## Autumn\n${open}`))).toEqual([]);
  expect(await closures({ ...files(done), "memory-bank/plan.md": open })).toHaveLength(1);
});

test("a sentence that looks back on work does not list it as open", async () => {
  const next = (text) => closures(pair("- Phase 3: gift wrapping (complete)", `## Next session\n\n${text}`));
  expect(await next("The successful completion of Phase 3 gift wrapping pleases buyers.")).toEqual([]);
  expect(await next("Phase 3 gift wrapping for buyers.")).toHaveLength(1);
});

test.each([
  ["# Baskets\n## Backlog\nWe did not get to these in this session:\n### Soon", 0],
  ["# Basket verification report\n## Backlog", 0],
  ["# Baskets\n## Coupons\nThey were not finished in this session.\n## Backlog", 1],
  ["# Address verification\n## Backlog", 1],
])("a record of one sitting is not kept up: %j", async (above, count) => {
  const files = { "LOG.md": "- Added gift wrapping", "memory-bank/baskets.md": `${above}\n- Gift wrapping` };
  expect(await closures(files)).toHaveLength(count);
});

test("a heading among recent changes is not done while one of its steps is open", async () => {
  const state = (sign) => ({
    "NOW.md": `## Recent changes\n### 2026-05-25 - Gift wrapping\n- ${sign} Ribbons\n## Next steps\n- Gift wrapping`,
  });
  expect(await closures(state("⏳"))).toEqual([]);
  expect(await closures(state("✅"))).toHaveLength(1);
});

test.each([
  ["## Sprint 4\nStatus: Completed\n### Planned changes\n- Gift wrapping", 0],
  ["## Sprint 4 (completed)\n### Planned changes\n- Gift wrapping", 0],
  ["## Sprint 4\nStatus: Started\n### Planned changes\n- Gift wrapping", 1],
  ["## Sprint 4\nStatus: Completed\n### Planned changes\n- [ ] Gift wrapping", 1],
  ["## Sprint 4\nStatus: Completed\n### Next steps\n- Gift wrapping", 1],
  ["Status: Completed\n## Planned changes\n- Gift wrapping", 1],
  ["## Known issues\n### To investigate\n- Gift wrapping", 0],
  ["## Documentation status\n- ⏳ Gift wrapping", 0],
  ["## Feature status\n- ⏳ Gift wrapping", 1],
])("beside finished gift wrapping, %j gives %i", async (open, count) => {
  expect(await closures(pair("- [x] Gift wrapping", `# Shop\n${open}`))).toHaveLength(count);
});

test.each([
  ["## 🎯 Aims\n## 📊 Sales\n## 🧭 Tour\n## 🔄", 0],
  ["## 🎯 Aims\n## 📊 Sales\n## 🧭 Tour\n## ⏳", 1],
  ["## Aims\n## 🔄", 1],
])("a heading's emoji is a status unless it decorates: %j", async (before, count) => {
  const work = "Gift wrapping ribbons";
  expect(await closures(pair(`## ✅ ${work}`, `# Shop\n${before} ${work}`))).toHaveLength(count);
});

test.each([
  ["## Completed\n- 🟡 Gift wrapping", "- [ ] Gift wrapping", 0],
  ["## Completed\n- Gift wrapping", "- [ ] 🟡 Gift wrapping", 1],
  ["## Demo app\n- ✅ Gift wrapping", "- [ ] Gift wrapping", 0],
  ["## Demo app\n- ✅ Gift wrapping", "## Demo app\n- [ ] Gift wrapping", 1],
  ["- [x] Offline-first design", "## Next steps\n- Offline-first design", 0],
  ["- [x] Offline-first design", "## Next steps\n- Implement offline-first design", 1],
  ["## Coupons\n- [x] Reflection and archiving", "## Ribbons\n- [ ] Reflection and archiving", 0],
  ["## Ribbons\n- [x] Reflection and archiving", "## Ribbons\n- [ ] Reflection and archiving", 1],
])("%j and %j give %i", async (done, open, count) => {
  const files = { "memory-bank/progress.md": `# Shop\n${done}`, "NOW.md": `# Shop\n${open}` };
  expect(await closures(files)).toHaveLength(count);
});
