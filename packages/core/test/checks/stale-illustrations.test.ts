import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { briefOf, findingsBy, inbox } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

const CODE = { "src/radar.ts": "", "src/chart.ts": "", "tests/test_radar.py": "", "scripts/sail.sh": "" };

test.each([
  ["- Autoloader: `Boat\\DeckLamp` → `src/horn.ts`", 1],
  ["- Autoloader: `Boat\\DeckLamp` → `src/decklamp.ts`", 0],
  ["- `lib/buoy.ts` → `src/buoy.ts`", 1],
  ["Probes go through `src/probe_echo.ts`.", 1],
  ["Probes go through `src/probe_mytype.ts`.", 0],
  ["Run scripts/moor.sh.", 1],
  ["Maintain scripts/moor.sh.", 0],
  ["## If you sail at night\n\n- `src/lamp.ts`: light", 1],
  ["## If you add night sailing later\n\n- `src/lamp.ts`: light", 0],
  ["## Deferred parts\n\n- `src/lamp.ts`: light", 0],
  ["- `src/lamp.ts`: light (this is separate)", 1],
  ["- `src/lamp.ts`: light (this would be separate)", 0],
  ["- `src/lamp.ts`: 조명", 1],
  ["- `src/lamp.ts`: 조명 (예시)", 0],
  ["## In src/\n\n- `chart.js` draws", 1],
  ["## In src/\n\n- chart.js draws", 0],
  ["- `src/`: **Shared.** It holds `src/lamp.ts`.", 1],
  ["- `src/`: **Gitignored.** It holds `src/lamp.ts`.", 0],
])("of a path that never existed, %j gives %i", async (text, count) => {
  expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["├── Scripts/\n├── src/\n└── tests/", 1],
  ["+------------+\n|  Scripts/  |\n|  Jobs      |\n+------------+", 0],
])("the drawing %j gives %i", async (drawing, count) => {
  expect(await findingsBy("dead-path", { ...CODE, "CLAUDE.md": `\`\`\`\n${drawing}\n\`\`\`` })).toHaveLength(count);
});

test.each([
  ["references/moon.md", 1],
  ["../moon/index.md", 0],
])("a skill's dead link to %s gives %i", async (target, count) => {
  const files = { ".claude/skills/tides/SKILL.md": `See [the moon](${target}).` };
  expect(await findingsBy("dead-path", files)).toHaveLength(count);
});

const FILLER = "Keep the deck clean and the ropes coiled.\n\n".repeat(1000);
const DATED = "## Soundings\n\nOn the trip of 2026-03-04 the echo came from `src/sonar.ts`.";

test.each([
  [".github/prompts/probe.prompt.md", "Probes start in `src/sonar.ts`.", 1],
  [".github/prompts/plan-probe.prompt.md", "Probes start in `src/sonar.ts`.", 0],
  ["CLAUDE.md", "Maintain src/sonar.ts.", 1],
  ["CLAUDE.md", "## Learnings\n\nProbes start in `src/sonar.ts`.", 1],
  ["CLAUDE.md", "## Sprint learnings\n\nProbes start in `src/sonar.ts`.", 0],
])("of a path that is gone, %s with %j gives %i", async (path, text, count) => {
  const before = { ...CODE, "src/sonar.ts": "ping();", [path]: text };
  expect(await inbox("dead-path", before, { "src/sonar.ts": null })).toHaveLength(count);
});

test("main instructions that have grown into a diary keep their dated lines out of the inbox", async () => {
  const after = (text) =>
    inbox("dead-path", { ...CODE, "src/sonar.ts": "ping();", "CLAUDE.md": text }, { "src/sonar.ts": null });
  expect(await after(DATED)).toHaveLength(1);
  expect(await after(FILLER + DATED)).toEqual([]);
});

test.each([
  ["TideChart", "- `TideChart`: draws", 1],
  ["TideChart", "- Name it as its file: `tide-chart.tsx` → `TideChart`", 0],
  ["TideChart", "- Use known story names: `TideChart`", 1],
  ["TideChart", "- Use descriptive story names: `TideChart`", 0],
  ["TideChart", `- \`TideChart\`: draws. ${"The sea comes and goes twice a day. ".repeat(20)}`, 0],
  ["TideChart", "- 이름: 차트 (`TideChart`)", 1],
  ["TideChart", "- 이름: 파스칼케이스 (`TideChart`)", 0],
  ["TearDownHarbour", "- `TearDownHarbour()`: runs last", 1],
  ["TearDownSuite", "- `TearDownSuite()`: runs last", 0],
  ["_at_low_tide", "- `_at_low_tide`: waits", 1],
  ["_at_low_tide", "- `test_moor_at_high_tide` / `_at_low_tide`: wait", 0],
])("when %s is gone, %j gives %i", async (name, text, count) => {
  const kept = "export function test_moor_at_high_tide() {}\n";
  const before = { "CLAUDE.md": text, "a.ts": `${kept}export function ${name}() {}` };
  expect(await inbox("dead-symbol", before, { "a.ts": kept })).toHaveLength(count);
});

test.each([
  ["CLAUDE.md", "- `fetchTides()`: reads\n- `storeTides()`: writes", 1],
  ["src/CLAUDE.md", "- `fetchTides()`: reads\n- `storeTides()`: writes", 0],
  ["CLAUDE.md", "- `fetchTides()`: читает\n- `storeTides()`: пишет", 0],
  ["src/CLAUDE.md", "- `fetchTides()` in `src/tides.ts` reads them", 1],
])("of a symbol that never existed, %s with %j gives %i", async (path, text, count) => {
  const files = { [path]: text, "src/tides.ts": "export function storeTides() {}" };
  expect(await inbox("dead-symbol", files)).toHaveLength(count);
});

test.each([
  ['const prefix = "BOAT_"; env(prefix + "HOME_PORT_NAME");', 0],
  ['const prefix = "BOAT_"; env(prefix + "CREW_SIZE");', 1],
])("a variable beside %j gives %i", async (code, count) => {
  const text = "## Environment\n\n- `BOAT_MAST`: height\n- `BOAT_HOME_PORT_NAME`: harbour";
  expect(await findingsBy("dead-env-var", { "CLAUDE.md": text, "a.ts": `env.BOAT_MAST; ${code}` })).toHaveLength(count);
});

test.each([
  ["wrong-version", "## Stack\n\n- React 17.x", 1],
  ["wrong-version", "## Stack\n\n- React 17.x patterns", 0],
  ["wrong-version", "## Stack\n\n- React 17.x best practices", 0],
  ["wrong-package-manager", "## Yarn\n\nRun `yarn install`.\n\n## Docker\n\nBuild it.", 1],
  ["wrong-package-manager", "## Yarn\n\nRun `yarn install`.\n\n## pnpm\n\nIts lockfile is pruned.", 0],
  ["dead-dependency", "## Dependencies\n\n- `react` - pages\n- `kelp-py` - imports", 1],
  ["dead-dependency", "## Dependencies\n\n- `react` - pages\n- `tides-py` - imports", 0],
])("%s: %j gives %i", async (check, text, count) => {
  const files = {
    "package.json": '{ "dependencies": { "react": "^19.0.0" } }',
    "pnpm-lock.yaml": "",
    "load.py": "import tides",
  };
  expect(await findingsBy(check, { ...files, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["CLAUDE.md", "Probes start in `src/lamp.ts`.", 1],
  ["src/CLAUDE.md", "Probes start in `src/lamp.ts`.", 0],
  ["src/CLAUDE.md", "- `src/lamp.ts`: light", 0],
  ["src/CLAUDE.md", "- `src/chart.tsx`: draws", 1],
  ["src/CLAUDE.md", "Run `tsx src/lamp.ts`.", 1],
  ["CLAUDE.md", "- `src/radar.ts`: sees\n- `src/chart.ts`: draws\n- `embed.fs`: assets", 1],
  ["CLAUDE.md", "- `src/radar.ts`: sees\n- `src/chart.ts`: draws\n- `embed.FS`: assets", 0],
  ["CLAUDE.md", "- `src/radar.ts`: sees\n- `src/chart.ts`: draws\n- `src/util.Runner`: runs", 0],
  ["CLAUDE.md", "- `src/oldpkg/doc.go`: its manual", 1],
  ["CLAUDE.md", "- `src/newpkg/doc.go`: its manual", 0],
  ["CLAUDE.md", "```\n~/boat/\n├── src/\n├── scripts/\n└── log.json\n```", 1],
  ["CLAUDE.md", "```\n~/.boat/\n├── src/\n├── scripts/\n└── log.json\n```", 0],
  ["CLAUDE.md", "- `tests/test_lamp.py`: light", 0],
  ["CLAUDE.md", "Run `pytest tests/test_lamp.py`.", 1],
  ["CLAUDE.md", "Run `jest src/lamp.unit.test.ts`.", 1],
  ["CLAUDE.md", "Run `jest src/example.unit.test.ts`.", 0],
  ["CLAUDE.md", "- `radar.ts`: sees\n- `chart.ts`: draws\n- `clouds.ts`: words", 1],
  ["CLAUDE.md", "- `radar.ts`: sees\n- `chart.ts`: draws\n- `clouds.js`: words", 0],
  ["CLAUDE.md", "- `src/lamp.ts`: 灯", 1],
  ["CLAUDE.md", "- `src/lamp.ts`: 灯 (暂未使用)", 0],
  ["CLAUDE.md", "- `src/lamp.ts`: archivo a crear", 0],
  ["CLAUDE.md", "Look in `src/terms.md`.", 1],
  ["CLAUDE.md", "Add to `src/terms.md`.", 0],
  ["src/CLAUDE.md", "- `Radar.ts` sees ships", 1],
  ["src/CLAUDE.md", "- Radar.ts sees ships", 0],
])("where git never saw the path, %s with %j gives %i", async (path, text, count) => {
  expect(await inbox("dead-path", { ...CODE, [path]: text })).toHaveLength(count);
});

test.each([
  ["Run `npm run watch`.", 1],
  ["Run `npm run watch` (if configured).", 0],
])("%j gives %i missing scripts", async (text, count) => {
  const files = { "CLAUDE.md": text, "package.json": '{ "scripts": { "build": "tsc" } }' };
  expect(await findingsBy("missing-script", files)).toHaveLength(count);
});

test.each([
  ["server/pkg/CLAUDE.md", 0],
  ["client/pkg/CLAUDE.md", 1],
])("after a move into server/, a command in %s gives %i", async (path, count) => {
  const code = "package auth // with a body that is long enough to be paired";
  const { commit, audit, dir } = sandbox();
  commit({ "pkg/auth/a.go": code, [path]: "```sh\ngo test ./pkg/auth\n```" });
  rmSync(join(dir, "pkg"), { recursive: true });
  commit({ "server/pkg/auth/a.go": code });
  expect(briefOf("dead-path", await audit())).toHaveLength(count);
});

test.each([
  ["", "yellow: kelp"],
  ['[submodule "sdk"]\n\tpath = sdk', "info: kelp"],
])("a dependency that no manifest has, beside the submodules %j, is %s", async (modules, finding) => {
  const files = {
    "CLAUDE.md": "## Dependencies\n\n- `react` - pages\n- `kelp` - imports",
    "package.json": '{ "dependencies": { "react": "^19.0.0" } }',
    ".gitmodules": modules,
  };
  expect(await findingsBy("dead-dependency", files)).toEqual([finding]);
});
