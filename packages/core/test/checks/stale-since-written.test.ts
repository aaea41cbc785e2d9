import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

describe("a name that a file had when it was described", () => {
  const BEFORE = { "src/cart.ts": "export function addTax() {}\nexport const items = [];" };
  const AFTER = { "src/cart.ts": "export const items = [];", "src/tax.ts": "export function addTax() {}" };
  const LINES = [
    "- `src/cart.ts`: the items, and `addTax`",
    "| File | Has |\n|---|---|\n| `src/cart.ts` | `addTax` |",
    "- `src/cart.ts`\n  - `addTax` rounds up",
    "## The cart (`src/cart.ts`)\n\n- `addTax` rounds up",
  ];

  test.each(LINES)("is reported once it has moved: %s", async (text) => {
    expect(await inbox("misplaced-symbol", { ...BEFORE, "CLAUDE.md": text }, AFTER)).toEqual([
      expect.stringMatching(/^yellow: .*addTax/),
    ]);
  });

  test.each(LINES)("is not on a line that is newer than the move: %s", async (text) => {
    expect(await inbox("misplaced-symbol", BEFORE, AFTER, { "CLAUDE.md": text })).toEqual([]);
  });

  test("the finding shows where it is, and since when the line has said otherwise", async () => {
    const { commit, audit } = sandbox();
    commit({ ...BEFORE, "CLAUDE.md": LINES[0] });
    commit(AFTER);
    const [{ message, receipts }] = (await audit()).findings;
    expect(message).toBe("The code has addTax in src/tax.ts, not in src/cart.ts");
    expect(receipts.at(-1).quote).toBe("when the line was written, src/cart.ts had addTax");
  });

  test.each([
    ["the file passes it on", BEFORE, { ...AFTER, "src/cart.ts": 'export * from "./tax";' }],
    ["the file only called it", { ...AFTER, "src/cart.ts": "addTax();" }, AFTER],
    ["it is dead, which another check reports", BEFORE, { "src/cart.ts": "export const items = [];" }],
  ])("is not when %s", async (_, before, after) => {
    expect(await inbox("misplaced-symbol", { ...before, "CLAUDE.md": LINES[0] }, after)).toEqual([]);
  });

  test("a setting that left its script counts, though the code has it in another style", async () => {
    const before = { "start.sh": "BOATS_PER_RUN=10\n", "CLAUDE.md": "Edit `start.sh`:\n\n- `BOATS_PER_RUN`: how many" };
    const after = { "start.sh": "run\n", "settings.yaml": "boats_per_run: 10\n" };
    expect(await inbox("misplaced-symbol", before, after)).toEqual([expect.stringContaining("BOATS_PER_RUN")]);
  });
});

describe("a version whose subject is no package's exact name", () => {
  const manifest = (version, own = "1.0.0") => ({
    "package.json": JSON.stringify({ name: "shop", version: own, dependencies: { "tidal-client": version } }),
  });
  const LINE = { "CLAUDE.md": "## Stack\n\n- Tidal 2.4.1" };

  test("is reported where a package of a like name had it then", async () => {
    expect(await inbox("wrong-version", { ...manifest("2.4.1"), ...LINE }, manifest("3.0.2"))).toEqual([
      "yellow: 2.4.1",
    ]);
  });

  test.each([
    ["had another", "1.9.0", "3.0.2"],
    ["still allows it", "2.4.1", "^2.4.1"],
  ])("is not where that package %s", async (_, then, now) => {
    expect(await inbox("wrong-version", { ...manifest(then), ...LINE }, manifest(now))).toEqual([]);
  });

  test.each([
    ["1.2.0", ["yellow: 1.2.0"]],
    ["0.9.0", []],
  ])("a bare label is the project's only if the manifest had that number: %s", async (then, expected) => {
    const pile = { ...manifest("1.0.0", then), "CLAUDE.md": "**Version:** 1.2.0" };
    expect(await inbox("wrong-version", pile, manifest("1.0.0", "1.5.0"))).toEqual(expected);
  });
});

describe("a package that left the manifests", () => {
  const manifest = (...names) => ({
    "package.json": JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "1.0.0"])) }),
  });
  const found = (text, name, now = {}) =>
    inbox("dead-dependency", { ...manifest("zod", name), "CLAUDE.md": text }, { ...manifest("zod"), ...now });

  test.each([
    ["Forms are checked by Tide Forms on submit.", "tide-forms", "Tide Forms"],
    ["Icons come from Buoy UI.", "@buoy-ui/react-icons", "Buoy UI"],
    ["Shared types are in @harbour/core.", "@harbour/core", "@harbour/core"],
    ["```\nsrc/\n├── schema/   # tidetype schemas\n└── views/\n```", "tidetype", "tidetype"],
  ])("is reported in %s", async (text, name, words) => {
    expect(await found(text, name, { "src/core.ts": "export const core = 1;" })).toEqual([`yellow: ${words}`]);
  });

  test.each([
    ["Keep an eye on thread safety.", "safety"],
    ["Keys are a UUID.", "uuid"],
    ["Harbour pays the fees.", "@harbour/core"],
    ["Tide Forms was dropped in May.", "tide-forms"],
  ])("is not in %s", async (text, name) => {
    expect(await found(text, name)).toEqual([]);
  });

  test.each([
    ["an ignore list", { ".gitignore": "tidetype\n" }, 1],
    ["the code", { "src/a.ts": 'import "tidetype";' }, 0],
    ["a lockfile", { "pnpm-lock.yaml": "packages:\n  tidetype@1.0.0: {}\n" }, 0],
  ])("while %s names it", async (_, now, count) => {
    expect(await found("Forms are checked with tidetype.", "tidetype", now)).toHaveLength(count);
  });
});

describe("a file that was begun after the removal", () => {
  const OLD = { "src/radar.ts": "", "src/sonar.ts": "export function findWreck() {}" };
  const TREE = "```\nsrc/\n├── radar.ts\n└── sonar.ts\n```";

  test.each([
    ["dead-path", "memory-bank/layout.md", TREE],
    ["dead-path", "src/CLAUDE.md", TREE],
    ["dead-symbol", "src/CLAUDE.md", "Each sweep calls `findWreck()` twice."],
  ])("is not held to it, as an older one is: %s in %s", async (check, path, text) => {
    expect(await inbox(check, OLD, { "src/sonar.ts": null }, { [path]: text })).toEqual([]);
    expect(await inbox(check, { ...OLD, [path]: text }, { "src/sonar.ts": null })).toHaveLength(1);
  });

  test("is, in the project's main instructions", async () => {
    expect(await inbox("dead-path", OLD, { "src/sonar.ts": null }, { "CLAUDE.md": TREE })).toHaveLength(1);
  });
});
