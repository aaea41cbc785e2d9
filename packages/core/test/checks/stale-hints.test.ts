import { describe, expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";
import { sandbox, write } from "../support/disk.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "app/models/boat.rb": "" };
const OLD = {
  "src/sonar.ts": "export const ping = 1;",
  "app/jobs/mail/send.rb": "send",
  "docs/TIDE_TABLES.md": "# Tides",
  "packages/charts/index.ts": "export const chart = 2;",
};
const GONE = { "src/sonar.ts": null, "app/jobs": null, "docs/TIDE_TABLES.md": null, "packages/charts": null };
const chart = (line) => `\`\`\`mermaid\ngraph TD\n  ${line}\n\`\`\``;

describe("a hint at a path", () => {
  const HINTS = [
    ["Heights are explained in TIDE_TABLES.md for each port.", "TIDE_TABLES.md"],
    ["Read `@docs/TIDE_TABLES.md` first.", "docs/TIDE_TABLES.md"],
    ["Read `@/docs/TIDE_TABLES.md` first.", "docs/TIDE_TABLES.md"],
    ["Set `TABLES=TIDE_TABLES.md` for the build.", "TIDE_TABLES.md"],
    ["Jobs live in `app/jobs/{queue}/`.", "app/jobs/"],
    ["| Package | Folder |\n|---|---|\n| Charts | packages/charts |", "packages/charts"],
    ["- **packages/charts**: draws", "packages/charts"],
    [chart('A --> B["packages/charts"]'), "packages/charts"],
    ["The legacy prober is kept in `src/sonar.ts`.", "src/sonar.ts"],
    ["Probes start in [src/sonar.ts](src/radar.ts).", "src/sonar.ts"],
    ["Create new charts in `packages/charts/`.", "packages/charts/"],
  ];

  test.each(HINTS)("counts on a line that is older than the removal: %s", async (text, words) => {
    expect(await inbox("dead-path", { ...CODE, ...OLD, "CLAUDE.md": text }, GONE)).toEqual([`yellow: ${words}`]);
  });

  test.each(HINTS)("does not count on a newer line, or with no witness: %s", async (text) => {
    expect(await inbox("dead-path", { ...CODE, ...OLD }, GONE, { "CLAUDE.md": text })).toEqual([]);
    expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": text })).toEqual([]);
  });

  test.each([
    "We dropped `src/sonar.ts` in May.",
    "The legacy `src/sonar.ts` is replaced by the radar.",
    "Never import `src/sonar.ts`.",
    "The build writes `docs/TIDE_TABLES.md`.",
    "Write TIDE_TABLES.md when you are done.",
    "## Next steps\n\n- Extend TIDE_TABLES.md",
    "Choose between packages/charts as you like.",
  ])("is none in %s", async (text) => {
    expect(await inbox("dead-path", { ...CODE, ...OLD, "CLAUDE.md": text }, GONE)).toEqual([]);
  });

  test("a line that is mended and not yet committed is neither reported nor left unverified", async () => {
    const { commit, audit, dir } = sandbox();
    commit({ ...CODE, ...OLD, "CLAUDE.md": "Probes start in `src/sonar.ts`." });
    commit(GONE);
    write(dir, { "CLAUDE.md": "The legacy prober is `src/sonar.ts`, which git still has." });
    expect((await audit()).findings).toEqual([]);
  });
});

test.each([
  ['click A "./docs/gone.md" "Tides"', ["red: ./docs/gone.md"]],
  ['click A href "./docs/gone.md"', ["red: ./docs/gone.md"]],
  ['click A "./src/radar.ts"', []],
  ['click A "https://wren.test/docs/gone.md"', []],
  ['click A "/home/wren/docs/gone.md"', []],
  ["click A call showTides()", []],
])("a chart's node with %s gives %j", async (line, findings) => {
  expect(await findingsBy("dead-path", { ...CODE, "CLAUDE.md": chart(line) })).toEqual(findings);
});

describe("a name without markup", () => {
  const BEFORE = { "a.ts": 'import { HullShape } from "hulls";\nexport class TideTable {}\nfunction plot_course() {}' };
  const AFTER = { "a.ts": "export {};" };

  test.each([
    ["- Models (TideTable, Boat)", ["yellow: TideTable"]],
    ["```\nsrc/\n├── a.ts  # plot_course and helpers\n└── b.ts\n```", ["yellow: plot_course"]],
    ["- Hulls come as a HullShape", []],
    ["- Models (TideChart, Boat)", []],
    ["- We no longer have a TideTable", []],
  ])("%s gives %j", async (text, findings) => {
    expect(await inbox("dead-symbol", { ...BEFORE, "CLAUDE.md": text }, AFTER)).toEqual(findings);
  });

  test("does not count on a line that is newer than the removal", async () => {
    expect(await inbox("dead-symbol", BEFORE, AFTER, { "CLAUDE.md": "- Models (TideTable, Boat)" })).toEqual([]);
  });
});

test.each([
  ["tide_runs", "type Run = Doc<'tide_runs'>;", 1],
  ["berthCount", "interface Port {\n  berthCount: number;\n}", 1],
  ["tideStore", 'import { useTides } from "../stores/tideStore";', 1],
  ["useHarbour", 'import { useHarbour } from "harbours";', 0],
  ["useHarbour", 'import {\n  useBoat,\n  useHarbour,\n} from "harbours";', 0],
  ["pushTide", "history.pushTide = 1;", 0],
  ["fetchTide", "fetchTide(1);", 0],
  ["TideBuffer", "let all: TideBuffer;", 0],
])("the entry %s, which the code had as %j, gives %i", async (name, code, count) => {
  const before = { "CLAUDE.md": `- \`${name}\`: keeps them`, "src/a.ts": code };
  expect(await inbox("dead-symbol", before, { "src/a.ts": "export {};" })).toHaveLength(count);
});

describe("a hint at a package", () => {
  const manifest = (...names) => ({
    "package.json": JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "1.0.0"])) }, null, 2),
  });
  const BEFORE = manifest("zod", "tidecharts", "react-buoy", "@quay/maps");
  const AFTER = manifest("zod");

  test.each([
    ["## Stack\n\n- TideCharts for graphs", ["yellow: TideCharts"]],
    ["## Key technologies\n\n- react-buoy for markers", ["yellow: react-buoy"]],
    ["Maps come from `@quay/maps`.", ["yellow: @quay/maps"]],
    ["## Stack\n\n- WaveCharts for graphs", []],
    ["## Stack\n\n- No TideCharts here", []],
    ["## Contents\n\n- [Graphs](#tidecharts)", []],
    ["## Team\n\n- TideCharts for graphs", ["yellow: TideCharts"]],
  ])("%s gives %j", async (text, findings) => {
    expect(await inbox("dead-dependency", { ...BEFORE, "CLAUDE.md": text }, AFTER)).toEqual(findings);
  });

  const LINE = { "CLAUDE.md": "## Stack\n\n- TideCharts for graphs" };

  test.each([
    ["the line is newer", [BEFORE, AFTER, LINE]],
    ["a package of its family stays", [{ ...BEFORE, ...LINE }, manifest("zod", "@tidecharts/core")]],
    [
      "the code still loads it",
      [
        { ...BEFORE, ...LINE },
        { ...AFTER, "a.js": "new TideCharts();" },
      ],
    ],
  ])("does not count where %s", async (_, commits) => {
    expect(await inbox("dead-dependency", ...commits)).toEqual([]);
  });
});
