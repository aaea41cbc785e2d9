import { describe, expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

const NOTE = ".serena/memories/overview.md";
const BEFORE = {
  "src/radar.ts": "export const radar = 1;",
  "src/sonar.ts": "export function takeSounding() {}",
};
const GONE = { "src/sonar.ts": null };

/** The severities that a check gives after these commits. */
async function weights(check, ...commits) {
  const { commit, audit } = sandbox();
  for (const changes of commits) commit(changes);
  return briefOf(check, await audit()).map((found) => found.split(":")[0]);
}

describe.each([
  ["dead-path", "`src/sonar.ts`"],
  ["dead-symbol", "`takeSounding()`"],
])("%s, of a name that git saw go", (check, name) => {
  const LONG = "\n\nThe crew likes calm water.".repeat(800);

  test.each([
    [NOTE, "- NAME: the probe", "yellow"],
    [NOTE, "- NAME: the probe, from the trial of 2026-03-04", "info"],
    [NOTE, "- NAME: the probe, as of 2026-03-04", "yellow"],
    [NOTE, "- NAME: the probe, see `docs/2026-03-04.md`", "yellow"],
    [NOTE, "Trial, in commit 4f2a9c1:\n\n- NAME: the probe", "info"],
    [NOTE, "# Boat\n\n## Refit of March 2026\n\n- NAME: the probe", "info"],
    ["CLAUDE.md", "- NAME: the probe, from the trial of 2026-03-04", "red"],
    [NOTE, "# Boat\n\n## Day 7: probes\n\n- NAME: the probe", "info"],
    [NOTE, "# Boat\n\n## Day trips\n\n- NAME: the probe", "yellow"],
    [NOTE, "# Boat\n\nThis note is out of date.\n\n- NAME: the probe", "info"],
    [NOTE, "# Boat\n\n> **ARCHIVED** (see the manual)\n\n## Probes\n\n- NAME: the probe", "info"],
    [NOTE, "# Boat\n\n> ⚠️ Diese Datei ist veraltet.\n\n- NAME: the probe", "info"],
    [NOTE, "# Boat\n\n> Archived trips are kept for a year.\n\n- NAME: the probe", "yellow"],
    ["CLAUDE.md", "This file is out of date.\n\n- NAME: the probe", "red"],
    ["CLAUDE.md", "Depth comes from NAME.", "red"],
    ["CLAUDE.md", "Depth comes from NAME since the lead line, which did the job, is ashore.", "info"],
    ["CLAUDE.md", "Ticket #412 puts depth into NAME.", "info"],
    [".cursor/rules/probes.mdc", "# Probes\n\n- NAME: the probe", "red"],
    [".cursor/rules/probes.mdc", "# Best practices for probes\n\n- NAME: the probe", "info"],
  ])("in %s, %j is %s", async (path, text, severity) => {
    const found = await weights(check, { ...BEFORE, [path]: text.replace("NAME", name) }, GONE);
    expect(found[0]).toBe(severity);
  });

  test("a progress file that has grown long is a diary", async () => {
    const progress = (rest) => ({ ...BEFORE, "memory-bank/progress.md": `- ${name}: the probe${rest}` });
    expect(await weights(check, progress(""), GONE)).toEqual([check === "dead-path" ? "yellow" : "info"]);
    expect(await weights(check, progress(LONG), GONE)).toEqual(["info"]);
  });

  test.each([
    [".claude/rules/DEPTH_AUDIT_REPORT.md", 0],
    [".claude/rules/bug-report.md", 1],
    [".serena/memories/review-log.md", 0],
    [".serena/memories/ship-log.md", 1],
    ["memory-bank/memory-bank-backup/techContext.md", 0],
    ["memory-bank/old-chats/first.md", 0],
    ["memory-bank/backup-service/techContext.md", 1],
  ])("in %s it is reported %i times", async (path, count) => {
    expect(await weights(check, { ...BEFORE, [path]: `- ${name}: the probe` }, GONE)).toHaveLength(count);
  });

  test.each([
    ["had the name", `Ask ${name}.`, "yellow"],
    ["lacked it", "# Boat", "info"],
  ])("a newer sentence weighs less in a file that %s", async (_, earlier, severity) => {
    const later = { "CLAUDE.md": `Depth comes from ${name}.` };
    expect(await weights(check, { ...BEFORE, "CLAUDE.md": earlier }, GONE, later)).toEqual([severity]);
  });
});

test.each([
  ["tests/conftest.py", "Keep shared fixtures in `conftest.py`.", "info"],
  ["tests/harbour.py", "Keep shared fixtures in `harbour.py`.", "red"],
  ["src/data/tides.py", "- `src/data/`: tides", "info"],
  ["src/tables/tides.py", "- `src/tables/`: tides", "red"],
  ["src/echo.ts", "```ts\n// src/echo.ts\nexport const echo = 1;\n```", "info"],
])("once %s is gone, %j is %s", async (path, text, severity) => {
  const gone = { [/^src\/\w+(?=\/)/.exec(path)?.[0] ?? path]: null };
  expect(await weights("dead-path", { ...BEFORE, [path]: "a = 1", "CLAUDE.md": text }, gone)).toEqual([severity]);
});

test("a rule's diagram that came after its folder went prescribes a layout", async () => {
  const rule = { ".claude/rules/layout.md": "```\nsrc/\n├── radar.ts\n└── sonar.ts\n```" };
  expect(await weights("dead-path", { ...BEFORE, ...rule }, GONE)).toEqual(["red"]);
  expect(await weights("dead-path", BEFORE, GONE, rule)).toEqual(["info"]);
});

test.each([
  ["proxy:\n\t./proxy $(filter-out $@,$(MAKECMDGOALS))\n%:\n\t@:\n", "Run `make proxy start`.", []],
  ["proxy:\n\t./proxy $(filter-out $@,$(MAKECMDGOALS))\n%:\n\t@:\n", "Run `make start`.", ["red: start"]],
  ["proxy:\n\t./proxy\n", "Run `make proxy start`.", ["red: start"]],
  ["proxy:\n\t./proxy\n", "```sh\ncd engine && make tune\n```\n\nThen run `make start`.", []],
  ["proxy:\n\t./proxy\n", "```sh\ngit clone boat.git\ncd boat\nmake start\n```", ["red: start"]],
])("beside the makefile %j, %j gives %j", async (makefile, text, findings) => {
  expect(await findingsBy("missing-script", { Makefile: makefile, "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["Sums: `addTax` (`cart.ts` is a shared leaf)", 0],
  ["Sums: `addTax` (`cart.ts`)", 1],
])("%s misplaces a symbol %i times", async (line, count) => {
  const code = { "src/cart.ts": "export const items = [];", "src/tax.ts": "export function addTax() {}" };
  expect(await findingsBy("misplaced-symbol", { ...code, "CLAUDE.md": line })).toHaveLength(count);
});

test.each([
  ["## 建议结构", 0],
  ["## 项目结构", 1],
  ["## Layout (Target)", 0],
  ["## Layout (Backend)", 1],
  ["## Done", 0],
])("a diagram under %s gives %i findings", async (heading, count) => {
  const text = `# Boat\n\n${heading}\n\n\`\`\`\nsrc/\n├── radar.ts\n├── sonar.ts\n└── lidar.ts\n\`\`\``;
  expect(await findingsBy("dead-path", { ...BEFORE, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["charts/*.md", []],
  ["charts/*.png", ["red"]],
])("a folder that left git beside the ignore rule %s gives %j", async (rule, found) => {
  const before = { ...BEFORE, "charts/bay.md": "Bay", "CLAUDE.md": "- `charts/`: one page a bay" };
  expect(await weights("dead-path", before, { charts: null, ".gitignore": rule })).toEqual(found);
});

test.each([
  ["src/vendor-x/base/browser/ui/pane.ts", "info"],
  ["src/ui/pane.ts", "yellow"],
])("%s, which never existed, is %s", async (path, severity) => {
  expect(await weights("dead-path", { ...BEFORE, "CLAUDE.md": `- Source: \`${path}\`` })).toEqual([severity]);
});

test("a command's file is no misspelling of the file that it is named after", async () => {
  const command = { ".claude/commands/changelog.md": "Read `CHANGELOG.md`." };
  expect(await findingsBy("dead-path", command)).toEqual([]);
  expect(await findingsBy("dead-path", { ...command, "changelog.md": "" })).toEqual(["red: CHANGELOG.md"]);
});

test.each([
  [".claude/agent-memory/pilot/ferry.md", "info"],
  [".claude/memory/ferry.md", "yellow"],
])("a wikilink from %s to no note is %s", async (path, severity) => {
  expect(await findingsBy("dead-wikilink", { [path]: "See [[tide-tables]]." })).toEqual([`${severity}: tide-tables`]);
});

test.each([
  ["rb", "yellow"],
  ["md", "info"],
])("an instruction that names ten unknown .%s files is another project's at %s", async (extension, severity) => {
  const list = [..."abcdefghij"].map((name) => `- \`app/${name}-part.${extension}\``).join("\n");
  const found = await findingsBy("other-project", { ...BEFORE, "CLAUDE.md": list });
  expect(found).toEqual([expect.stringMatching(`^${severity}: `)]);
});

test.each([
  ["- Swift 5.x language mode", 0],
  ["- Swift 5.x", 1],
])("beside Swift 6 tools, %s gives %i findings", async (line, count) => {
  const files = {
    "Package.swift": "// swift-tools-version: 6.0\nPackage(targets: [])",
    "CLAUDE.md": `## Requirements\n\n${line}`,
  };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});

describe("a name that never existed, in a file that also plans", () => {
  const LINE = "- `src/lidar.ts`: a probe";
  const COMMAND = "Run `tsx src/lidar.ts`.";
  const PLANS = "\n\nPhase 1 is the MVP. The roadmap has a future.";

  test.each([
    ["CLAUDE.md", `${LINE}\n\nThe roadmap is in the wiki.`, "yellow"],
    ["CLAUDE.md", LINE + PLANS, "info"],
    ["src/CLAUDE.md", COMMAND, "yellow"],
    ["src/CLAUDE.md", `${COMMAND}\n\nThe roadmap is in the wiki.`, "info"],
  ])("in %s, %j is %s", async (path, text, severity) => {
    expect(await weights("dead-path", { ...BEFORE, [path]: text })).toEqual([severity]);
  });

  test("one that git saw go keeps its weight", async () => {
    const text = `- \`src/sonar.ts\`: a probe${PLANS}`;
    expect(await weights("dead-path", { ...BEFORE, "CLAUDE.md": text }, GONE)).toEqual(["red"]);
  });
});

test.each([
  ["Import from `src/radar.js`.", 0],
  ["Start in `src/radar.js`.", 1],
  ["```sh\nnpx vitest run src/path/test.ts\n```", 0],
  ["```sh\nnpx vitest run src/echo/test.ts\n```", 1],
  ["```\nsrc/{probe}/\n├── radar.ts\n├── sonar.ts\n└── lidar.ts\n```", 0],
  ["```\n<root>/\n└── src/\n    ├── radar.ts\n    ├── sonar.ts\n    └── lidar.ts\n```", 1],
])("%j gives %i dead paths", async (text, count) => {
  expect(await findingsBy("dead-path", { ...BEFORE, "CLAUDE.md": text })).toHaveLength(count);
});

test("a skill's path counts once git has seen it renamed", async () => {
  const before = { ...BEFORE, ".claude/skills/probe/SKILL.md": "Start with `src/sonar.ts`." };
  expect(await weights("dead-path", before, GONE)).toEqual(["info"]);
  expect(await weights("dead-path", before, { ...GONE, "src/echo.ts": BEFORE["src/sonar.ts"] })).toEqual(["yellow"]);
});

test.each([
  ["```\nsrc/\n├ radar.ts\n├ ui/\n└── sonar.ts\n```", []],
  ["```\nsrc/\n├ radar.ts\n├ sonar.ts\n└── lidar.ts\n```", ["yellow: lidar.ts"]],
  ["```\nsrc/[probe-name]/\n├── radar.ts\n├── sonar.ts\n└── lidar.ts\n```", []],
  ["A command starts in `src/newcmd.ts`.", []],
  ["A letter starts in `src/newsletter.ts`.", ["yellow: src/newsletter.ts"]],
  ["Tests are in `src/path_to_test.ts`.", []],
  ["Helpers are in `src/path_tools.ts`.", ["yellow: src/path_tools.ts"]],
])("%j gives %j", async (text, findings) => {
  expect(await findingsBy("dead-path", { ...BEFORE, "src/ui/a.ts": "", "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["Each probe module has:\n\n- `sonar.ts`: its code", 0],
  ["The probe has:\n\n- `sonar.ts`: its code", 1],
])("after a namesake went, %j gives %i", async (text, count) => {
  expect(await weights("dead-path", { ...BEFORE, "CLAUDE.md": text }, GONE)).toHaveLength(count);
});

test.each([
  ["# Unit tests (if Jest configured)", 0],
  ["# Unit tests", 1],
])("a missing script under %j gives %i", async (comment, count) => {
  const files = { "package.json": "{}", "CLAUDE.md": `\`\`\`sh\n${comment}\nnpm run unit\n\`\`\`` };
  expect(await findingsBy("missing-script", files)).toHaveLength(count);
});

test.each([
  ["## Sockets (Go 1.16)", 0],
  ["Handlers: Go 1.22+ routing", 0],
  ["Handlers: Go 1.22+", 1],
])("beside Go 1.24, %j gives %i", async (line, count) => {
  expect(await findingsBy("wrong-version", { "go.mod": "go 1.24.0", "CLAUDE.md": line })).toHaveLength(count);
});
