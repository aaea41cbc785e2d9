import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const MANIFESTS = {
  "package.json": JSON.stringify({ scripts: { test: "vitest run" }, dependencies: { react: "^19.1.0", zod: "4.0.2" } }),
  "requirements.txt": "flask==3.0.1\n",
};

test.each([
  ["MEMORY.md", "- **UI**: React 19\n- `zod` 4.0.2", ["info repeated-manifest: **UI**: React 19 | `zod` 4.0.2"]],
  ["MEMORY.md", "Built with Flask 3.0.", ["info repeated-manifest: Built with Flask 3.0."]],
  ["MEMORY.md", "`npm test` runs `vitest run`.", ["info repeated-manifest: `npm test` runs `vitest run`."]],
  ["MEMORY.md", "Run `npm test` first.", []],
  ["MEMORY.md", "- React 18", []],
  ["MEMORY.md", "React 19 renders the till twice in strict mode, which hides the real bug.", []],
  ["CLAUDE.md", "- React 19", []],
])("%s with %j gives %j", async (file, text, findings) => {
  expect(await findingsOfKind(["restatement"], { ...MANIFESTS, [file]: text })).toEqual(findings);
});
