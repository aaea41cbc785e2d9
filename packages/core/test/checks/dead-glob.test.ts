import { expect, test } from "vitest";
import { only, rule } from "../support/load.ts";

const CODE = { "packages/a/src/app.tsx": "", ".gitignore": "dist/\n*.gen.go" };
const CLAUDE = ".claude/rules/a.md";

test.each([
  [CLAUDE, "paths: lib/**", ["lib/**"]],
  [CLAUDE, 'paths:\n  - "lib/**" # old\n  - "*.{py,rb}"', ["lib/**", "*.{py,rb}"]],
  [".cursor/rules/a.mdc", "globs: *.py, *.rb", ["*.py", "*.rb"]],
  [".github/instructions/a.instructions.md", "applyTo: 'lib/**,*.py'", ["lib/**", "*.py"]],
  [CLAUDE, 'paths: ["lib/**", "**/*.{ts,tsx}"]', []],
  [CLAUDE, "paths: src/**", []],
  [CLAUDE, "paths: packages/a/", []],
  [CLAUDE, "paths: dist/**", []],
  [CLAUDE, "paths: '**/*.gen.go'", []],
  [CLAUDE, "paths: '*a*a*a*a*a*a*a*a*b'", []],
  [".cursor/rules/a.mdc", "globs: *.py\nalwaysApply: true", []],
  ["~/.claude/rules/a.md", "paths: lib/**", []],
])("%s with %j", async (path, head, dead) => {
  const findings = await only("dead-glob", { ...CODE, [path]: rule(head) });
  expect(findings.flatMap(({ receipts }) => receipts.map(({ quote, mark }) => quote.slice(...mark)))).toEqual(dead);
});
