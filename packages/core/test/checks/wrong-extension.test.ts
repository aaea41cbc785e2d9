import { expect, test } from "vitest";
import { said } from "../support/load.ts";

const STYLE = { ".cursor/rules/style.md": "Keep functions short." };

test.each([
  [STYLE, ["yellow: Cursor never loads .cursor/rules/style.md"]],
  [{ ...STYLE, "AGENTS.md": "Read .cursor/rules/style.md first." }, []],
  [{ ...STYLE, ".cursor/rules/style.mdc": "Keep functions short." }, []],
  [{ ".cursor/rules/README.md": "These are our rules." }, []],
])("%j", async (files, findings) => {
  expect(await said("wrong-extension", files)).toEqual(findings);
});
