import { expect, test } from "vitest";
import { conflictsOf, disputedBetween } from "../support/conflicts.ts";
import { findingsOfKind } from "../support/kind.ts";

const shell = (...lines) => `\`\`\`sh\n${lines.join("\n")}\n\`\`\``;

test.each([
  ["Keep consistent indentation (2 spaces).", "Use tabs for indentation.", 1],
  ["Respect the indentation (spaces vs tabs).", "Use tabs for indentation.", 0],
  ["## Style\n\nIndentation: 4 spaces", "Indentation: 2 spaces", 1],
  ["## PowerShell\n\nIndentation: 4 spaces", "Indentation: 2 spaces", 0],
  ["## Bash commands\n\n- `git pull origin master`", "Default branch: main", 1],
  ["Use CommonJS module system throughout.", "Module system: ESM", 1],
  ["- Output: `dist/` (ESM format)", "- Compiler: strict, CommonJS output", 1],
  ["- Output: `dist/` (ESM format for browsers)", "- Compiler: strict, CommonJS output", 0],
  ["## Stack\n\n- JUnit 4", "## Stack\n\n- JUnit Jupiter 5.11.0", 1],
  ["## Stack\n\n- JUnit 5", "## Stack\n\n- JUnit Jupiter 5.11.0", 0],
  ["## Stack\n\n- JavaFX 17", "## Stack\n\n- OpenJFX 21.0.1", 1],
  ["Auth: BetterAuth", "Auth: Clerk", 1],
  ["The harbour has 12 repositories.", "There are 14 repositories.", 1],
  ["## Stack\n\n- SQLite for storage", "Database: PostgreSQL", 1],
  ["## Stack\n\n- SQLite option for storage", "Database: PostgreSQL", 0],
  ["## Scope\n\n- SQLite database", "Database: PostgreSQL", 1],
  ["## Week 1\n\n- SQLite database", "Database: PostgreSQL", 0],
  ["## Tools\n\n- We use Vue 2.7", "## Stack\n\n- Vue 3.4", 1],
  ["## Why Vue?\n\n- We use Vue 2.7", "## Stack\n\n- Vue 3.4", 0],
  ["## Follow-ups\n\n- We use Vue 2.7", "## Stack\n\n- Vue 3.4", 0],
  ["- The test runner (Vitest) is quick", "Use Jest for tests.", 1],
  ["- Add a test runner (Vitest)", "Use Jest for tests.", 0],
  ["- Unit tests using unittest", "Run tests with pytest.", 1],
  ["- `tests/test_tide.py` - Unit tests using unittest", "Run tests with pytest.", 0],
  ["Max line length: 80", "Max line length: 120", 1],
  ["<example>\n\nMax line length: 80\n\n</example>", "Max line length: 120", 0],
  [
    "The harbour is a small web service built with Redis.",
    "The harbour is a small web service built with Memcached.",
    1,
  ],
  [
    "The harbour is a small web service built with Koa.",
    "The harbour is a small web service built with TypeScript.",
    0,
  ],
  [
    shell("# Berth 2: poll the tide gauge every night", "tides poll"),
    shell("# Berth 3: poll the tide gauge every night", "tides poll"),
    1,
  ],
  [
    shell("# Terminal 2: poll the tide gauge every night", "tides poll"),
    shell("# Terminal 3: poll the tide gauge every night", "tides poll"),
    0,
  ],
  [
    shell("# 2. poll the tide gauge every night", "tides poll"),
    shell("# 3. poll the tide gauge every night", "tides poll"),
    0,
  ],
  [shell("# One file", "tides check src/ebb.ts"), shell("# One file", "tides check src/flood.ts"), 1],
  [shell("# One file", "tides check src/ebb.test.ts"), shell("# One file", "tides check src/flood.test.ts"), 0],
  ["Keep them in `tides/tables`.", "Keep all in `Tides/tables`.", 1],
  ["```\n□ Checks\n- Moored? [YES/NO]\n```", "```\n□ Checks\n- Is it lit: [Yes/No]\n```", 0],
  [shell("curl tides"), "Use fetch instead of curl.", 1],
  ["```\nHarbour\n├── curl tides\n└── berths\n```", "Use fetch instead of curl.", 0],
])("%j beside %j gives %i", async (agents, claude, count) => {
  expect(await disputedBetween(agents, claude)).toHaveLength(count);
});

test.each([
  ["boat-gear.md", "deck-gear.md", 1],
  ["boat-sails.md", "deck-ropes.md", 0],
])("one line with another field in %s and %s gives %i", async (one, other, count) => {
  const note = (field) => `# Schema\n\n- Each boat keeps its own list in the \`${field}\` array of the record`;
  const files = { [`memory-bank/${one}`]: note("attachedSails"), [`memory-bank/${other}`]: note("attachedRopes") };
  expect(await conflictsOf(files)).toHaveLength(count);
});

test.each([
  ["tech.md", "# Tech: Harbour starter template", 1],
  ["tech.md", "# Tech\n\n## Starter template", 0],
  ["upgrade_report.md", "# Harbour", 0],
])("a version in %s under %j gives %i beside another in a report", async (name, title, count) => {
  const files = {
    [`memory-bank/${name}`]: `${title}\n\n### Stack\n\n- Python 3.12+`,
    "memory-bank/tide_report.md": "# Tides\n\n## Stack\n\n- Python 3.9+",
  };
  expect(await conflictsOf(files)).toHaveLength(count);
});

test.each([
  ["## Recent changes\n\n### Coupon stacking", "## Next steps\n\n- Add coupon stacking", 1],
  ["## Recent changes\n\n### Coupon stacking progress", "## Next steps\n\n- Add coupon stacking", 0],
  ["## ✅ Courier tracking status", "## Next steps\n\n- Add courier tracking status", 1],
  ["- ✅ Coupon stacking: completion", "## Next steps\n\n- Add coupon stacking", 1],
  ["- ✅ Coupon stacking: 90% completion", "## Next steps\n\n- Add coupon stacking", 0],
  ["- [x] Coupon stacking hit rate 85%", "- [ ] Coupon stacking hit rate > 85%", 1],
  ["- [x] Coupon stacking hit rate 20%", "- [ ] Coupon stacking hit rate > 85%", 0],
  ["- [x] Coupon stacking latency < 50 ms", "- [ ] Coupon stacking latency < 100 ms", 1],
  ["- [x] Coupon stacking latency < 200 ms", "- [ ] Coupon stacking latency < 100 ms", 0],
  ["- [x] Coupon stacking latency < 2 s", "- [ ] Coupon stacking latency < 100 ms", 0],
  ["- [x] Coupon stacking", "## 1. Basket\n\n## 2. Couriers\n\n## 3. Gifts\n\n## 4. 🔄 Coupon stacking", 1],
  ["- [x] Coupon stacking", "## 1. 🧺 Basket\n\n## 2. 🚲 Couriers\n\n## 3. 🎁 Gifts\n\n## 4. 🔄 Coupon stacking", 0],
  ["- [x] Coupon stacking", "## Next steps\n\n- Coupon stacking (need 4 more shops)", 0],
  ["- [x] Add coupon stacking", "## Next steps\n\n- Add coupon stacking. (Urgent)", 1],
  ["- [x] Add coupon stacking", "## Next steps\n\n- Add coupon stacking. (Completed)", 0],
  [
    "# Shop\n\n## Done\n\n### Courier app\n\n- [x] Optimize battery drain",
    "# Shop\n\n## Scanner\n\n### Current goals\n\n- Optimize battery drain",
    1,
  ],
  [
    "# Shop\n\n## Done\n\n### Courier app\n\n- [x] Optimize battery drain at night",
    "# Shop\n\n## Scanner\n\n### Current goals\n\n- Optimize battery drain",
    0,
  ],
])("the work %j beside %j gives %i", async (done, open, count) => {
  const files = { "memory-bank/progress.md": done, "memory-bank/activeContext.md": open };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});
