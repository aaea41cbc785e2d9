import { expect, test } from "vitest";
import { only, rule, said, viewOf } from "../support/load.ts";

const CSS = ".claude/rules/css.md";

test.each([
  [CSS, "globs: *.css", [`yellow: Claude Code ignores \`globs:\`, so it always loads ${CSS}`]],
  [CSS, "alwaysApply: false", [`yellow: Claude Code ignores \`alwaysApply:\`, so it always loads ${CSS}`]],
  [
    ".cursor/rules/a.mdc",
    "paths:\n  - '*.css'",
    ["yellow: Cursor ignores `paths:`, so it never attaches .cursor/rules/a.mdc"],
  ],
  [CSS, "globs: *.css\npaths: '*.css'", []],
  [CSS, "globs: '**/*'", []],
  [CSS, "globs:", []],
  [CSS, "globs: *.css\nalwaysApply: true", []],
  [".cursor/rules/a.mdc", "globs: *.css", []],
])("%s with %j", async (path, head, findings) => {
  expect(await said("ignored-scope", { [path]: rule(head) })).toEqual(findings);
});

test("the rule counts as always loaded, and the advice names the right key", async () => {
  const files = { [CSS]: rule("globs: *.css") };
  expect((await viewOf(files, "claude")).items).toMatchObject([{ status: "start" }]);
  expect(await only("ignored-scope", files)).toMatchObject([
    { action: expect.stringContaining("`paths:`"), receipts: [{ line: 2, quote: "globs: *.css", mark: [0, 5] }] },
  ]);
});
