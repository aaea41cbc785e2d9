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
    ["- `in_harbour`: a state", []],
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
