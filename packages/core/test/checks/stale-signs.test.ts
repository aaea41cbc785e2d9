import { describe, expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

describe("a name that git never saw", () => {
  const CODE = {
    "src/tide_table.py": "class TideTable: pass\nclass LowWater: pass\nclass HighWater: pass\nclass SeaChart: pass",
  };

  test.each([
    ["Events are `LowWater`, `HighWater` and `SlackWater`.", ["yellow: SlackWater"]],
    ["It emits events (e.g. `LowWater`, `HighWater`, `SlackWater`).", ["yellow: SlackWater"]],
    ["Events are `LowWater` and `SlackWater`.", []],
    ["Keep `LowWater`, `HighWater` in a `WeakSet`.", []],
    ["`src/tide_table.py` calls `find_next_ebb()`.", ["yellow: find_next_ebb"]],
    ["`src/tide_table.py` calls `read_text()`.", []],
    ["Call `TideTable.find_next_ebb()`.", ["yellow: find_next_ebb"]],
    ["Call `SeaChart.model_dump_json()`.", []],
  ])("%s gives %j", async (text, findings) => {
    expect(await findingsBy("dead-symbol", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
  });
});

describe("a name that git saw go", () => {
  const BEFORE = {
    "src/tides/cli.py": [
      'parser.add_argument("--skip-neaps")',
      'parser.add_argument("--dry-run")',
      'commands.add_parser("plot-curve")',
      'server.tool("list_buoys")',
      'status = "in_harbour"',
      "def book_berth(): pass",
      "def add_buoy(): pass",
    ].join("\n"),
    "ship.sh": "case $1 in\n  --slow-wake) ;;\nesac\nrsync --delay-updates a b",
    "tests/test_cli.py": "def test_spring_tide_height(): pass",
  };
  const AFTER = {
    "src/tides/cli.py": 'def main(dry_run): pass\nADD_BUOY = "b1"',
    "ship.sh": "cp a b",
    "tests/test_cli.py": "",
  };

  test.each([
    ["Run `tides --skip-neaps --dry-run --colour-map`.", ["yellow: skip-neaps"]],
    ["```sh\npython src/tides/cli.py plot-curve\n```", ["yellow: plot-curve"]],
    ["Run `othertool --skip-neaps`.", []],
    ["Run `./ship.sh --delay-updates`.", []],
    ["Run `./ship.sh --slow-wake`.", ["yellow: slow-wake"]],
    ["Run `pytest tests/test_cli.py::test_spring_tide_height`.", ["yellow: test_spring_tide_height"]],
    ["Run `pytest -k test_rough_weather_limit`.", []],
    ["- `list_buoys`: gives all", ["yellow: list_buoys"]],
    ["- `in_harbour`: a state", ["yellow: in_harbour"]],
    ["- Create booking: `book_berth()`", ["yellow: book_berth"]],
    ["Wrap each action, e.g. `book_berth()`.", ["yellow: book_berth"]],
    ["Wrap each action, e.g. `cancel_berth()`.", []],
    ["Use snake_case, e.g. `book_berth()`.", []],
    ["We dropped `book_berth()`.", []],
    ["Call `add_buoy()`.", ["red: add_buoy"]],
    ["Send `add_buoy`.", []],
  ])("%s gives %j", async (text, findings) => {
    const { commit, audit } = sandbox();
    commit({ ...BEFORE, "CLAUDE.md": text });
    commit(AFTER);
    expect(briefOf("dead-symbol", await audit())).toEqual(findings);
  });
});

test.each([
  ["Run `pnpm test` (Jest).", ["yellow: Jest"]],
  ["```sh\nnpx jest --watch\n```", ["yellow: jest"]],
  ["Run `pnpm test` (Mocha).", []],
  ["Run Jest or Vitest.", []],
  ["## Vue générale", []],
])("a tool named in passing counts once git saw a rival take its place: %s", async (text, findings) => {
  const manifest = (name) => JSON.stringify({ dependencies: { [name]: "1", react: "19" } });
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": text, "package.json": manifest("jest"), "a.ts": 'show("une vue");' });
  commit({ "package.json": manifest("vitest"), "a.ts": "show();" });
  expect(briefOf("dead-dependency", await audit())).toEqual(findings);
});

test.each([
  ["If the build fails, run `npm run mend`.", ["red: mend"]],
  ["If the build fails run `npm run mend`.", ["red: mend"]],
  ["Run `npm run mend` if available.", []],
  ["1. Mend it:\n   npm run mend", ["red: mend"]],
  ["It is driven by npm run commands", []],
])("a script that git saw go: %s", async (text, findings) => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": text, "package.json": '{\n"scripts": {\n"mend": "tsc",\n"dev": "vite"\n}\n}' });
  commit({ "package.json": '{\n"scripts": {\n"dev": "vite"\n}\n}' });
  expect(briefOf("missing-script", await audit())).toEqual(findings);
});

test.each([
  ["Create the schema in `src/forms.ts`.", ["yellow: src/forms.ts"]],
  ["Create `src/forms.ts`.", []],
  ["Create the schema in `src/fields.ts`.", []],
  ["`src/forms.ts` → all the forms", ["red: src/forms.ts"]],
  ["`src/forms.ts` → `src/main.ts`", []],
  ["`src/forms.ts` is split into two halves.", ["red: src/forms.ts"]],
  ["`src/forms.ts` was split into two halves.", []],
  ["Adding a page (e.g. boats):\n- `src/boats.ts`", []],
])("a path that git saw go: %s", async (text, findings) => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": text, "src/forms.ts": "export const forms = [];", "src/main.ts": "" });
  commit({ "src/forms.ts": null });
  expect(briefOf("dead-path", await audit())).toEqual(findings);
});

test.each([
  ["- `KELP_URL`: where\n- `KELP_TRACE` (optional): logs", ["yellow: KELP_TRACE"]],
  ["- `KELP_URL`\n- `DB_HOST`\n- `LOG_LEVEL`\n- `CACHE_TTL`", ["yellow: CACHE_TTL"]],
  ["- `KELP_URL`\n- `CACHE_TTL`", []],
])("a listed variable: %s", async (list, findings) => {
  const files = { "a.ts": "use(env.KELP_URL, env.DB_HOST, env.LOG_LEVEL);", "CLAUDE.md": `## Environment\n${list}` };
  expect(await findingsBy("dead-env-var", files)).toEqual(findings);
});
