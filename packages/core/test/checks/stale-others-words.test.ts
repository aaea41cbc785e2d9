import { describe, expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "src/chart.ts": "" };

describe("a name that left the code", () => {
  const OLD = {
    "src/old.ts": 'export function plotCourse() {}\nexport function useCallback() {}\nsend("tide_session");',
  };
  const GONE = { "src/old.ts": null };

  test.each([
    ["CLAUDE.md", "The cookie is `tide_session`.", ["yellow: tide_session"]],
    ["src/CLAUDE.md", "The cookie is `tide_session`.", []],
    [".claude/rules/web.md", "The cookie is `tide_session`.", []],
    ["src/CLAUDE.md", "Call `plotCourse()` first.", ["red: plotCourse"]],
    ["CLAUDE.md", "Call `useCallback()` first.", []],
    ["CLAUDE.md", "The helm steers, eliminating `plotCourse()` calls.", []],
  ])("in %s, %j gives %j", async (file, text, findings) => {
    expect(await inbox("dead-symbol", { ...CODE, ...OLD, [file]: text }, GONE)).toEqual(findings);
  });

  test.each([
    ["class Settings:\n    kelp_url: str = ''", []],
    ["def connect(kelp_url: str, depth): pass", ["yellow: KELP_URL"]],
  ])("a variable, where the code has %j, gives %j", async (text, findings) => {
    const old = {
      "old.py": "KELP_URL = os.environ['KELP_URL']",
      "CLAUDE.md": "Set the environment variable `KELP_URL`.",
    };
    expect(await inbox("dead-env-var", { "config.py": text, ...old }, { "old.py": null })).toEqual(findings);
  });

  test("a long template with a glob in it opens no comment", async () => {
    const prompt = `export const PROMPT = \`${"tide ".repeat(600)} /* \`;\n`;
    const [code, guide] = ["export function plotCourse() {}", { "CLAUDE.md": "Call `plotCourse()` first." }];
    expect(await inbox("dead-symbol", { "src/a.ts": code, ...guide }, { "src/a.ts": prompt + code })).toEqual([]);
    expect(await inbox("dead-symbol", { "src/a.ts": code, ...guide }, { "src/a.ts": prompt })).toHaveLength(1);
  });
});

test.each([
  ["views/_near_ports.html.erb", 0],
  ["views/ports.html.erb", 1],
])("a partial's name, beside %s, gives %i", async (view, count) => {
  const files = { [view]: "", "app.rb": "def near_ports\nend", "CLAUDE.md": "Render `_near_ports` last." };
  expect(await findingsBy("dead-symbol", files)).toHaveLength(count);
});

test.each([
  ["```\ndist/\n├── radar.js\n├── radar.ts\n├── chart.ts\n└── helm.ts\n```", 0],
  ["```\nsrc/\n├── radar.ts\n├── chart.ts\n└── helm.ts\n```", 1],
  ["```\nsrc/\n├── radar.ts\n├── chart.ts\n└── helm.ts  # flags (if separated)\n```", 0],
  ["- `src/radar.ts`: a\n- `src/chart.ts`: b\n- `src/helm.h/cpp`: c", 0],
  ["- `src/radar.ts`: a\n- `src/chart.ts`: b\n- `src/helm.cpp`: c", 1],
])("the paths of %j give %i", async (text, count) => {
  expect(await findingsBy("dead-path", { ...CODE, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["CLAUDE.md", "Data lies in `~/.boat/`:\n- `plugins/`: extras", 0],
  ["CLAUDE.md", "Folders:\n- `plugins/`: extras", 1],
  ["CLAUDE.md", "- `plugins/`: reserved for future extras", 0],
  ["CLAUDE.md", "- `plugins/`: extras (currently empty)", 0],
  ["CLAUDE.md", "- `plugins/` - Output directory for extras", 0],
  [".claude/agents/review.md", "- **File**: `plugins/tide.ts:42`", 0],
  [".claude/agents/review.md", "- **File**: `plugins/tide.ts`", 1],
  [".claude/rules/a.md", "**Arquivos modificados:**\n\n- `plugins/tide.ts`", 0],
  [".claude/rules/a.md", "- `plugins/tide.ts`: 07/11/2025", 0],
  [".claude/rules/a.md", "- `plugins/tide.ts`: tides", 1],
])("once a folder has gone, %s with %j gives %i", async (file, text, count) => {
  const before = { ...CODE, "plugins/tide.ts": "", [file]: text };
  expect(await inbox("dead-path", before, { plugins: null })).toHaveLength(count);
});

test.each([
  ["Open @.ai/rules/index.md first. If `.ai/rules` does not exist, go on.", 0],
  ["Open @.ai/rules/index.md first. If `.ai/plans` does not exist, go on.", 1],
])("the import in %j gives %i", async (text, count) => {
  expect(await findingsBy("dead-import", { "CLAUDE.md": text })).toHaveLength(count);
});

const MANIFEST = {
  "package.json":
    '{ "scripts": { "dev": "x" }, "dependencies": { "firebase-functions": "^7.0.0", "rfb": "0.1.0", "react": "^18.0.0" } }',
};

test.each([
  ["wrong-version", "## Stack\n- firebase-functions v2", []],
  ["wrong-version", "## Stack\n- firebase-functions v5", ["red: 5"]],
  ["wrong-version", "## Stack\n- RFB 3.8 (RFC 6143)", []],
  ["wrong-version", "## Stack\n- RFB 3.8", ["yellow: 3.8"]],
  ["wrong-version", "We use React 19.", ["yellow: 19"]],
  ["wrong-version", "React is at v19.", ["info: 19"]],
  ["missing-script", "In the sibling repo, run `npm run ship`.", []],
  ["missing-script", "In the morning, run `npm run ship`.", ["red: ship"]],
  ["dead-dependency", "## Stack\n- Vue d'ensemble", []],
  ["dead-dependency", "## Stack\n- Vue", ["yellow: Vue"]],
])("%s on %j gives %j", async (check, text, findings) => {
  expect(await findingsBy(check, { ...MANIFEST, "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["npm add tidecharts", 0],
  ['import { plot } from "tidecharts";', 1],
])("a rule's sample %j of a dropped package gives %i", async (line, count) => {
  const manifest = (more) => ({ "package.json": JSON.stringify({ dependencies: { zod: "1", ...more } }, null, 2) });
  const rule = { ".claude/rules/charts.md": `\`\`\`\n${line}\n\`\`\`` };
  expect(await inbox("dead-dependency", { ...manifest({ tidecharts: "1" }), ...rule }, manifest())).toHaveLength(count);
});

test.each([
  ["api/test/CLAUDE.md", "# TEST/CLAUDE.md", 0],
  ["api/test/CLAUDE.md", "Read `TEST/CLAUDE.md`.", 1],
  ["CLAUDE.md", "- `src/radar.ts`: a\n- `src/chart.ts`: b\n- src/toast/`log` calls", 0],
  ["CLAUDE.md", "- `src/radar.ts`: a\n- `src/chart.ts`: b\n- src/toast/ calls", 1],
  ["CLAUDE.md", "```\nsrc/\n├── radar.ts\n├── chart.ts\n    (Helm/ since May)\n```", 0],
])("in %s, the words of %j give %i dead paths", async (file, text, count) => {
  expect(await inbox("dead-path", { ...CODE, "test/CLAUDE.md": "# Tests", [file]: text })).toHaveLength(count);
});

test.each([
  ["Specs must be in `src/specs/tests/`.", 0],
  ["Read `src/specs/tests/` first.", 1],
])("once the folder is empty, %j gives %i", async (text, count) => {
  const before = { ...CODE, "src/specs/tests/tide.ts": "", "CLAUDE.md": text };
  expect(await inbox("dead-path", before, { "src/specs": null })).toHaveLength(count);
});

test.each([
  ["registerXRoutes", 0],
  ["registerTideRoutes", 1],
])("%s, said to be in a file, gives %i", async (name, count) => {
  const files = { ...CODE, "CLAUDE.md": `\`${name}()\` is defined in \`src/radar.ts\`.` };
  expect(await inbox("dead-symbol", files)).toHaveLength(count);
});

test.each([
  ["That change broke 3 tests in `test_cart.py`.", 0],
  ["There are 3 tests in `test_cart.py`.", 1],
])("once more tests have come, %j gives %i", async (text, count) => {
  const tests = (length) => ({
    "test_cart.py": Array.from({ length }, (_, at) => `def test_${at}(): pass\n`).join(""),
  });
  expect(await inbox("wrong-count", { ...tests(3), "CLAUDE.md": text }, tests(9))).toHaveLength(count);
});
