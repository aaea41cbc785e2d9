import { describe, expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox, write } from "../support/disk.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "src/chart.ts": "", "docs/tides.md": "" };
const SONAR = { "src/sonar.ts": "export function ping() { return 'a long enough body to be paired'; }" };
const NOTE = ".serena/memories/overview.md";
const RULE = ".claude/rules/layout.md";

/** The findings of dead-path after these commits. */
async function after(...commits) {
  const { commit, audit } = sandbox();
  for (const changes of commits) commit(changes);
  return briefOf("dead-path", await audit());
}

describe("a line against the commit that took its path away", () => {
  const GONE = { "src/sonar.ts": null };

  test.each([
    ["Probes start in `src/sonar.ts`.", "red", "info"],
    ["Probes start in `sonar.ts`.", "red", "info"],
    ["Die Sonde liegt in `src/sonar.ts` und nicht hier.", "yellow", "info"],
    ["- `src/sonar.ts`: probes", "red", "red"],
    ["- `src/sonar.ts`: 探测器", "red", "red"],
    ["See [probes](src/sonar.ts).", "red", "red"],
  ])("%s is %s when older, and %s when newer", async (line, older, newer) => {
    const severities = async (...commits) => (await after(...commits)).map((found) => found.split(":")[0]);
    expect(await severities({ ...CODE, ...SONAR, "CLAUDE.md": line }, GONE)).toEqual([older]);
    expect(await severities({ ...CODE, ...SONAR, "CLAUDE.md": "# Boat" }, GONE, { "CLAUDE.md": line })).toEqual([
      newer,
    ]);
  });

  test("a line that is not committed has no age, and keeps its weight", async () => {
    const { commit, audit, dir } = sandbox();
    commit({ ...CODE, ...SONAR });
    commit(GONE);
    write(dir, { "CLAUDE.md": "Probes start in `sonar.ts`." });
    expect(briefOf("dead-path", await audit())).toEqual(["red: sonar.ts"]);
  });

  test("the age is read from a file whose path has a space", async () => {
    const rule = { ".claude/rules/my probes.md": "Probes start in `sonar.ts`." };
    expect(await after({ ...CODE, ...SONAR, ...rule }, GONE)).toEqual(["red: sonar.ts"]);
    expect(await after({ ...CODE, ...SONAR }, GONE, rule)).toEqual(["info: sonar.ts"]);
  });

  test.each([
    ["`src/sonar.ts` lives on as `src/echo.ts`.", []],
    ["`src/sonar.ts` feeds `src/radar.ts`.", ["red: src/sonar.ts"]],
  ])("after a rename, %s gives %j", async (line, findings) => {
    const renamed = { ...GONE, "src/echo.ts": SONAR["src/sonar.ts"] };
    expect(await after({ ...CODE, ...SONAR, "CLAUDE.md": line }, renamed)).toEqual(findings);
  });

  test.each([
    ["memory-bank/progress.md", "Probes start in `src/sonar.ts`.", ["info: src/sonar.ts"]],
    ["memory-bank/progress.md", "- ✅ `src/sonar.ts`: probes", []],
    ["memory-bank/progress.md", "- `src/sonar.ts`: probes", ["yellow: src/sonar.ts"]],
    ["memory-bank/ImplementationPlan.md", "Probes start in `src/sonar.ts`.", []],
    ["specs/04-probes/CLAUDE.md", "Probes start in `src/sonar.ts`.", []],
    ["specs/CLAUDE.md", "Probes start in `src/sonar.ts`.", ["red: src/sonar.ts"]],
    [NOTE, "# Boot\n\n## Geplante Struktur\n\n- `src/sonar.ts`", []],
    [NOTE, "# Boot\n\n## 已完成功能\n\n- `src/sonar.ts`", []],
    [NOTE, "# Boot\n\n## Struktur\n\n- `src/sonar.ts`", ["yellow: src/sonar.ts"]],
  ])("in %s, %j gives %j", async (path, text, findings) => {
    expect(await after({ ...CODE, ...SONAR, [path]: text }, GONE)).toEqual(findings);
  });

  test.each([
    ["Context", []],
    ["Decision", ["info: src/sonar.ts"]],
  ])("the %s of a decision record gives %j", async (heading, findings) => {
    const record = { "docs/adr/0007-probes.md": `# Probes\n\n## ${heading}\n\nProbes start in \`src/sonar.ts\`.` };
    expect(await after({ ...CODE, ...SONAR, ...record, "CLAUDE.md": "@docs/adr/0007-probes.md" }, GONE)).toEqual(
      findings,
    );
  });

  test.each([
    ["compose.yml.example", []],
    ["deploy.yml", ["red: compose.yml"]],
  ])("an ignored file that became %s gives %j", async (name, findings) => {
    const text = "services:\n  harbour:\n    image: harbour";
    const before = { "compose.yml": text, "CLAUDE.md": "Services are in `compose.yml`." };
    expect(await after(before, { "compose.yml": null, [name]: text, ".gitignore": "compose.yml" })).toEqual(findings);
  });

  test.each([
    ["tests/unit", []],
    ["tests/buoys", ["info: tests/buoys/"]],
  ])("a skill that names %s gives %j", async (folder, findings) => {
    const skill = { ".claude/skills/test/SKILL.md": `Look in \`${folder}/\`.` };
    const tests = { "tests/a.ts": "", [`${folder}/b.ts`]: "b" };
    expect(await after({ ...skill, ...tests }, { [folder]: null })).toEqual(findings);
  });
});

describe("a path that never existed", () => {
  const DIAGRAM = "```\nsrc/\n├── radar.ts\n├── chart.ts\n└── buoys/\n```";

  test.each([
    ["CLAUDE.md", "Probes start in `src/sonar.ts`.", "yellow"],
    [RULE, "Probes start in `src/sonar.ts`.", "info"],
    ["CLAUDE.md", "Read `docs/sonar.md` first.", "yellow"],
    [RULE, "Read `docs/sonar.md` first.", "info"],
    [RULE, "Read [this](../../docs/sonar.md) first.", "red"],
    [RULE, "- `src/sonar.ts`: probes", "info"],
    [RULE, "- `src/radar.js`: probes", "info"],
    ["CLAUDE.md", "- `src/radar.js`: probes", "yellow"],
    ["CLAUDE.md", "- `docs/plans/`: what is to come", "info"],
    ["CLAUDE.md", `${"The echo comes back late in cold water. ".repeat(15)}See \`docs/sonar.md\`.`, "info"],
    ["CLAUDE.md", "```\n├── src/\n├── docs/\n└── engine/\n    └── main.go\n```", "info"],
    ["CLAUDE.md", "Les sondes sont dans `src/sonar.ts`.", "info"],
    ["CLAUDE.md", "- `src/buoys/`: markers", "yellow"],
    [RULE, "- `src/buoys/`: markers", "info"],
    ["CLAUDE.md", "Markers belong in `src/buoys/`.", "info"],
    ["CLAUDE.md", DIAGRAM, "yellow"],
    [NOTE, DIAGRAM, "info"],
    [NOTE, "- `src/sonar.ts`: probes", "info"],
    [NOTE, "See [probes](../../docs/sonar.md).", "yellow"],
    [NOTE, "```sh\npython src/bot.py\n```", "info"],
    ["CLAUDE.md", "```sh\npython bot.py\n```", "info"],
    ["CLAUDE.md", "```sh\npython src/bot.py\n```", "yellow"],
    ["CLAUDE.md", "```sh\n/opt/boat/start.sh\n```", "info"],
  ])("in %s, %j is %s", async (path, text, severity) => {
    expect(await after({ ...CODE, [path]: text })).toEqual([expect.stringMatching(`^${severity}: `)]);
  });

  test("is not told from one that is gone without the whole history", async () => {
    const files = { ...CODE, [RULE]: "Probes start in `src/sonar.ts`." };
    expect(await findingsBy("dead-path", files)).toEqual(["yellow: src/sonar.ts"]);
    const { commit, git, audit, root } = sandbox();
    commit(files);
    commit();
    git("clone", "-q", "--depth=1", `file://${root}/project`, `${root}/shallow`);
    expect(briefOf("dead-path", await audit({ dir: `${root}/shallow` }))).toEqual(["yellow: src/sonar.ts"]);
  });

  test.each([
    [".clinerules/memory-bank.md", []],
    [".cursor/rules/taskmaster/workflow.mdc", []],
    [".clinerules/probes.md", ["yellow: src/sonar.ts"]],
  ])("in %s gives %j", async (path, findings) => {
    expect(await findingsBy("dead-path", { ...CODE, [path]: "Probes start in `src/sonar.ts`." })).toEqual(findings);
  });

  test.each([
    ["Probe/Sonar", []],
    ["Probe/Lidar", ["yellow: Probe/Lidar"]],
  ])("the class %s, named by its way without an extension, gives %j", async (name, findings) => {
    const classes = Object.fromEntries(["Sonar", "Radar", "Buoy"].map((one) => [`Probe/${one}.php`, ""]));
    const list = ["Probe/Radar", "Probe/Buoy", name].map((one) => `- \`${one}\`: a probe`).join("\n");
    expect(await findingsBy("dead-path", { ...classes, "CLAUDE.md": list })).toEqual(findings);
  });
});

test.each([
  ["- **框架**: React 17", 1],
  ["- React 17 (界面)", 1],
  ["- 不要用 React 17 的写法", 0],
  ["- Nous sommes sur Vue, pas React 17", 0],
  ["- We are on React 17", 1],
])("a version is read from %s %i times", async (line, count) => {
  const files = { "package.json": '{ "dependencies": { "react": "^19.0.0" } }', "CLAUDE.md": line };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});

test.each([
  [{ "CLAUDE.md": "Call `takeSounding()`." }, {}, "red: takeSounding"],
  [{}, { "CLAUDE.md": "Call `takeSounding()`." }, "yellow: takeSounding"],
])("a function named in %j before it went and in %j after gives %s", async (before, later, finding) => {
  const { commit, audit } = sandbox();
  commit({ "src/sonar.ts": "export function takeSounding() {}", ...before });
  commit({ "src/sonar.ts": "export const depth = 3;" });
  commit(later);
  expect(briefOf("dead-symbol", await audit())).toEqual([finding]);
});

test.each([
  ["Work in the `boat/harbour` repository.", []],
  ["Work in the `boat/harbour` package.", ["red: boat/harbour"]],
])("after a folder of that name went, %s gives %j", async (line, findings) => {
  const before = { "src/boat/harbour/a.ts": "a", "src/boat/b.ts": "b", "CLAUDE.md": line };
  expect(await after(before, { "src/boat/harbour": null })).toEqual(findings);
});
