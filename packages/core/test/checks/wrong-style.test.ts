import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

const RUFF = { "pyproject.toml": "[tool.ruff]\nline-length = 120", "a.py": "" };
const EDITOR = { ".editorconfig": "[*.{ts,js}]\nindent_size = 4\n[Makefile]\nindent_style = tab", "a.ts": "" };

test.each([
  ["Line length: 88", RUFF, ["yellow: 88"]],
  ["Line length: 120", RUFF, []],
  ["In TypeScript the line length is 88.", RUFF, []],
  ["Commit messages have a line length of 72.", RUFF, []],
  ["Use 2-space indentation.", EDITOR, ["yellow: 2"]],
  ["Use 4-space indentation.", EDITOR, []],
  ["YAML has 2-space indentation.", EDITOR, []],
  [
    "Indent with tabs.",
    { "biome.json": '{ "formatter": { "indentStyle": "space", "indentWidth": 2 } }' },
    ["yellow: tab"],
  ],
  ["Use double quotes.", { "prettier.config.js": "export default { singleQuote: true };" }, ["yellow: double"]],
  ["Use single quotes.", { ".prettierrc": "semi: false" }, []],
  ["Keep to 80 character lines.", { "rustfmt.toml": "max_width = 120" }, ["yellow: 80"]],
])("%s beside %j gives %j", async (text, files, findings) => {
  expect(await findingsBy("wrong-style", { ...files, "CLAUDE.md": text })).toEqual(findings);
});
