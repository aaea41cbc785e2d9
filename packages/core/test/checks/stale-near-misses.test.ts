import { describe, expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

const fenced = (...lines) => ["```", ...lines, "```"].join("\n");

describe("a path that is yet to come", () => {
  const CODE = { "src/tides/ebb.ts": "", "src/buoys/bell.ts": "" };
  const tree = (remark) => fenced("src/", "├── tides/", "├── buoys/", `└── charts/  # Charts ${remark}`);

  test.each([
    [tree("(add via the generator)"), []],
    [tree("(add one for each coast)"), ["yellow: charts/"]],
    ["Update `src/tides/flood.ts` (if using floods).", []],
    ["Update `src/tides/flood.ts` and the charts (if using floods).", ["yellow: src/tides/flood.ts"]],
    ["- `src/charts/`: maps [planned]\n\nMaps go in `src/charts/coast/`.", []],
    ["- `src/chart/`: maps [planned]\n\nMaps go in `src/charts/`.", ["yellow: src/charts/"]],
    ["- `src/tides/`: more [planned]\n\nRead `src/tides/flood.ts`.", ["yellow: src/tides/flood.ts"]],
  ])("%j gives %j", async (text, findings) => {
    expect(await findingsBy("dead-path", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
  });
});

test.each([
  ["memory-bank/context.md", "Tide screens reviewed 2026-02-08:", 0],
  ["memory-bank/context.md", "Tide screens added on 8 February 2026 (second pass):", 0],
  ["memory-bank/context.md", "Tide screens, last reviewed 2026-02-08:", 1],
  ["memory-bank/context.md", "Tide screens as of 2026-02-08:", 1],
  ["CLAUDE.md", "Tide screens reviewed 2026-02-08:", 1],
])("in %s, a list under %j gives %i findings", async (path, lead, count) => {
  const files = { "src/ebb.ts": "", [path]: `${lead}\n- \`src/flood.ts\` draws the curve` };
  expect(await findingsBy("dead-path", files)).toHaveLength(count);
});

test("what a dated list leaves open is still checked", async () => {
  const note = "Tide screens reviewed 2026-02-08:\n- Still open: `src/flood.ts` draws twice\n- `src/neap.ts` is fine";
  const files = { "src/ebb.ts": "", "memory-bank/context.md": note };
  expect(await findingsBy("dead-path", files)).toEqual(["yellow: src/flood.ts"]);
});

describe("a diagram that fits several modules", () => {
  const layout = (top) => fenced(top, "├── api/", "├── model/", "├── views/", "├── jobs/", "└── forms/");
  const filesOf = (module, ...folders) => folders.map((folder) => [`${module}/src/${folder}/a.ts`, module + folder]);

  test.each([
    ["module/src/", ["tides/src/jobs"], []],
    ["module/src/", ["tides/src/jobs", "buoys/src/jobs"], ["yellow: jobs/"]],
    ["tides/src/", ["tides/src/jobs"], ["red: jobs/", "yellow: forms/"]],
  ])("under %s, with %j gone, gives %j", async (top, gone, findings) => {
    const { commit, audit } = sandbox();
    const code = [...filesOf("tides", "api", "model", "views", "jobs"), ...filesOf("buoys", "api", "model", "jobs")];
    commit({ "CLAUDE.md": layout(top), ...Object.fromEntries(code) });
    commit(Object.fromEntries(gone.map((folder) => [folder, null])));
    expect(briefOf("dead-path", await audit())).toEqual(findings);
  });
});

test.each([
  ["Call `chart(_tide_table, day)`.", []],
  ["Call `_tide_table`.", ["yellow: _tide_table"]],
  ["Call `chart(_tide_table(), day)`.", ["yellow: _tide_table"]],
])("a leading underscore in %j gives %j", async (text, findings) => {
  expect(await findingsBy("dead-symbol", { "a.py": "def tide_table(): pass", "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["TideHandler", "2026-01-01", "run(tideHandler);", 0],
  ["`TideHandler`", "2026-01-01", "run(tideHandler);", 1],
  ["TideHandler", "2022-02-01", "run(tideHandler);", 1],
  ["TideHandler", "2026-01-01", "run();", 1],
])("%s, written on %s beside %j, gives %i findings", async (word, day, code, count) => {
  const { commit, audit } = sandbox();
  commit({ "a.ts": "export class TideHandler {}" }, "2021-01-01");
  commit({ "a.ts": code }, "2022-01-01");
  commit({ "CLAUDE.md": `Readings reach the ${word} in order.` }, day);
  commit({ "CLAUDE.md": `Readings reach the ${word} in order.\n\nBe brief.` });
  expect(briefOf("dead-symbol", await audit())).toHaveLength(count);
});

test.each([
  ["## Recipes\n- Add tests: checks with Jest", []],
  ["## Recipes\n- `just test`: checks with Jest", ["yellow: Jest"]],
  ["## Habits\n- Add tests: checks with Jest", ["yellow: Jest"]],
])("a tool in %j gives %j", async (text, findings) => {
  const manifest = '{ "devDependencies": { "vitest": "^4.0.0" } }';
  expect(await findingsBy("dead-dependency", { "package.json": manifest, "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["| 2.x | main |\n|---|---|\n| `bin/haul.sh` | `bin/tow.sh` |", 0],
  ["| 2.x | main |\n|---|---|\n| `bin/tow.sh` | `bin/haul.sh` |", 1],
  ["- `harbour-2.1.x`: use `bin/haul.sh`", 0],
  ["- With Node 20.x, use `bin/haul.sh`", 1],
  ["- Node 20.x: use `bin/haul.sh`", 1],
])("a removed path beside a line of releases, in %j, gives %i findings", async (text, count) => {
  const { commit, audit } = sandbox();
  commit({ "bin/haul.sh": "haul", "bin/tow.sh": "tow the barge" });
  commit({ "bin/haul.sh": null, "CLAUDE.md": text });
  expect(briefOf("dead-path", await audit())).toHaveLength(count);
});
