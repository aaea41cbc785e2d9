import { expect, test } from "vitest";
import { shortHash } from "../../src/audit/settle.ts";
import { briefOf, inbox } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";
import { auditMap } from "../support/pile.ts";

const filler = (count) => "pass\n".repeat(count);
const TAX = "def add_tax(total):\n    return total * 1.2\n";
const at = (line) => ({ "src/cart.py": filler(line - 1) + TAX });
const after = (text, later) => inbox("moved-line", { "CLAUDE.md": text, ...at(40) }, later);

test.each([
  ["Tax is added in `src/cart.py:40`.", "src/cart.py:40"],
  ["See [tax](src/cart.py#L40-L41).", "src/cart.py#L40-L41"],
  ["Tax is added in `cart.py` (line 40).", "cart.py` (line 40"],
])("is reported once its code is far away: %s", async (text, words) => {
  expect(await after(text, at(90))).toEqual([`yellow: ${words}`]);
  expect(await after(text, at(55))).toEqual([]);
});

test("is only worth knowing in a note", async () => {
  const note = { "memory-bank/review.md": "Tax is added in `src/cart.py:40`." };
  const { commit, audit } = sandbox();
  commit({ ...note, ...at(40) });
  commit(at(90));
  expect(briefOf("moved-line", await audit())).toEqual(["info: src/cart.py:40"]);
});

test("gives the new line, and quotes it", async () => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": "Tax is added in `src/cart.py:39-41`.", ...at(40) });
  commit(at(90));
  const [{ message, receipts }] = (await audit()).findings.filter(({ check }) => check === "moved-line");
  expect(message).toBe("Line 39 of src/cart.py has moved to line 89");
  expect(receipts[1]).toMatchObject({ file: "src/cart.py", line: 90, quote: "def add_tax(total):" });
});

test("past 200 line numbers, the report says what it left", async () => {
  const { commit, audit } = sandbox();
  const skipped = async (count) => {
    commit({ "CLAUDE.md": "- `src/cart.py:40`\n".repeat(count), ...at(40) });
    return (await audit()).skipped.map(({ what }) => what);
  };
  expect(await skipped(200)).not.toContain("further line numbers");
  expect(await skipped(201)).toContain("further line numbers");
});

test("without git, a line number is neither refuted nor taken for mended", async () => {
  const { results, unverified } = await auditMap({ "CLAUDE.md": "Tax is added in `src/cart.py:400`.", ...at(40) });
  expect(results).toEqual([]);
  expect(unverified).toContain(shortHash(["moved-line", "src/cart.py"]));
});

test("rewritten code refutes a line only if the file now ends before it", async () => {
  const text = "Tax is added in `src/cart.py:40`.";
  expect(await after(text, { "src/cart.py": filler(10) })).toEqual(["yellow: src/cart.py:40"]);
  expect(await after(text, { "src/cart.py": filler(100) })).toEqual([]);
});

test("code that the file has twice shows no new place", async () => {
  expect(await after("Tax is added in `src/cart.py:40`.", { "src/cart.py": filler(80) + TAX + TAX })).toEqual([]);
});

test.each([
  "```sh\npytest src/cart.py:40\n```",
  'E.g., "see `src/cart.py:40`" rather than "see the cart".',
  "The fault was in `src/cart.py:40`.",
  "Cite code as in `src/cart.py:400`.",
])("is no pointer to keep up in %s", async (text) => {
  expect(await after(text, at(90))).toEqual([]);
});
