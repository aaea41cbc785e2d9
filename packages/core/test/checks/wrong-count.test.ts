import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

const lines = (count) => "total += 1\n".repeat(count);
const tests = (count) => "def test_total():\n    pass\n".repeat(count);
const files = (folder, count, ending = ".py") =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${folder}/job${at}${ending}`, ""]));
const after = (text, earlier, later) => inbox("wrong-count", { "CLAUDE.md": text, ...earlier }, later);

describe("the size of a file", () => {
  const [SMALL, LARGE] = [{ "src/cart.py": lines(200) }, { "src/cart.py": lines(600) }];

  test.each([
    ["- `src/cart.py`: totals (200 lines)", "200 lines"],
    ["`cart.py` is ~190 LOC.", "190 LOC"],
    ["```\nsrc/\n├── cart.py  # 合計 (200行)\n└── tax.py\n```", "200行"],
    ["Edit the 200-line `src/cart.py` with care.", "200-line"],
  ])("is reported once it is far off: %s", async (text, words) => {
    expect(await after(text, SMALL, LARGE)).toEqual([`yellow: ${words}`]);
    expect(await after(text, SMALL, { "src/cart.py": lines(240) })).toEqual([]);
  });

  test.each([
    "Keep `src/cart.py` under 200 lines.",
    "`src/cart.py` has 200+ lines.",
    "`src/cart.py` was 200 lines at first.",
    "- [x] Wrote `src/cart.py` (200 lines)",
    "`src/cart.py` prints a receipt of 30 lines.",
  ])("is no claim that growth refutes in %s", async (text) => {
    expect(await after(text, SMALL, LARGE)).toEqual([]);
  });

  test("a least size is refuted when the file shrinks", async () => {
    expect(await after("`src/cart.py` has 600+ lines.", LARGE, SMALL)).toEqual(["yellow: 600+ lines"]);
  });

  test("belongs to the file that stands before it", async () => {
    const text = "`src/tax.py` (200 lines) serves `src/cart.py` (200 lines).";
    const { commit, audit } = sandbox();
    commit({ "CLAUDE.md": text, ...SMALL, "src/tax.py": lines(200) });
    commit(LARGE);
    const found = (await audit()).findings.filter(({ check }) => check === "wrong-count");
    expect(found.map(({ message, receipts }) => [message, receipts[0].column, receipts.at(-1).quote])).toEqual([
      ["The number of lines in src/cart.py is now 600, not 200", 48, "when the line was written, it had 200"],
    ]);
  });

  test("is measured when the line came, and not when its file did", async () => {
    const edited = { "CLAUDE.md": "# Shop\n\n`src/cart.py` has 200 lines.", ...SMALL };
    const first = { "CLAUDE.md": "# Shop", "src/cart.py": lines(20) };
    expect(await inbox("wrong-count", first, edited, LARGE)).toEqual(["yellow: 200 lines"]);
    expect(await inbox("wrong-count", { ...first, ...SMALL }, LARGE, { "CLAUDE.md": edited["CLAUDE.md"] })).toEqual([]);
  });
});

test("a file's tests are counted", async () => {
  const text = "- `test_cart.py`: 4 tests";
  expect(await after(text, { "test_cart.py": tests(4) }, { "test_cart.py": tests(9) })).toEqual(["yellow: 4 tests"]);
  expect(await after(text, { "test_cart.py": tests(4) }, { "test_cart.py": tests(4) + lines(99) })).toEqual([]);
});

describe("what a folder holds", () => {
  const TEXT = "`jobs/` has 4 nightly workers.";

  test("is counted as the writer did", async () => {
    const earlier = { ...files("jobs", 4), "jobs/__init__.py": "", "jobs/test_all.py": "" };
    expect(await after(TEXT, earlier, files("jobs", 8))).toEqual(["yellow: 4 nightly workers"]);
    expect(await after(TEXT, earlier, files("jobs", 8, "_test.py"))).toEqual([]);
  });

  test("may be folders", async () => {
    const earlier = { ...files("jobs/a", 2), ...files("jobs/b", 2), ...files("jobs/c", 2), ...files("jobs/d", 2) };
    expect(await after(TEXT, earlier, files("jobs/e", 1))).toEqual(["yellow: 4 nightly workers"]);
    expect(await after(TEXT, earlier, files("jobs/a", 9))).toEqual([]);
  });

  test("is not what a figure counts that never fitted it", async () => {
    expect(await after(TEXT, files("jobs", 2), files("jobs", 8))).toEqual([]);
    expect(await after("Part 4 covers `jobs/`.", files("jobs", 4), files("jobs", 8))).toEqual([]);
  });
});
