import fc from "fast-check";
import { expect, test } from "vitest";
import { changesBetween, diffOf, withOwnLines } from "../../src/edits/hunks.ts";
import { appending, planOf, textAfter } from "../../src/edits/plan.ts";
import { renderDiff } from "../../src/edits/render-diff.ts";

function replacing(text, old, fresh) {
  const start = text.indexOf(old);
  return planOf("Edit", [{ file: { path: "a.md", text }, start, end: start + old.length, text: fresh }]);
}

test("a diff shows whole lines among their neighbours, and no control character", () => {
  expect(renderDiff(diffOf(replacing("1\n2\n3\nsee old \x1b[0m\n5\n", "old", "new")))).toEqual([
    ...["--- a/a.md", "+++ b/a.md", "@@ -2,4 +2,4 @@", " 2", " 3"],
    ...["-see old \\u001b[0m", "+see new \\u001b[0m", " 5"],
  ]);
});

test("the hunks of any change rebuild its result", () => {
  const text = fc.array(fc.constantFrom("a", "b", "\n", "\n"), { maxLength: 14 }).map((all) => all.join(""));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const patch = { path: "a.md", before, changes: changesBetween(before, after, 0) };
      expect(textAfter(patch)).toBe(after);
      const plan = { summary: "Edit", patches: [patch] };
      const untouched = diffOf(plan).map(() => null);
      expect(withOwnLines(plan, untouched).patches.map(textAfter)).toEqual(before === after ? [] : [after]);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test.each([
  ["mine\nand more", "1\nmine\nand more\n3\n"],
  ["", "1\n3\n"],
])("a person's lines %j take the place of the proposed ones", (own, result) => {
  expect(withOwnLines(replacing("1\nold\n3\n", "old", "new"), [own]).patches.map(textAfter)).toEqual([result]);
});

test("a secret is masked in the diff, and its line cannot be edited", () => {
  const plan = replacing("Run old with password=hunter2222\n", "old", "new");
  expect(diffOf(plan)).toMatchObject([{ added: ["Run new with password=[REDACTED:password]"], editable: false }]);
  expect(() => withOwnLines(plan, ["Run"])).toThrow(/hold a secret/);
});

test.each([
  ["", "- b", "- b\n"],
  ["- a", "- b", "- a\n- b\n"],
  ["Text.\n", "- b", "Text.\n\n- b\n"],
  ["- a\n\n", "Text.", "- a\n\nText.\n"],
])("appending to %j", (text, lines, result) => {
  expect(planOf("Add", [appending({ path: "a.md", text }, lines)]).patches.map(textAfter)).toEqual([result]);
});
