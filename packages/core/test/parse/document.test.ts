import { expect, test } from "vitest";
import { auditMap } from "../support/pile.ts";

const statementsOf = async (text) => (await auditMap({ "CLAUDE.md": text })).facts.statements;
const LONG = "A sentence that is wrapped by an editor runs on past the end of its";

test.each([
  ["One. two, e.g. this. `a. b` ends.", ["One.", "two, e.g. this.", "`a. b` ends."]],
  [`${LONG}\nline. Next`, [`${LONG}\nline.`, "Next"]],
  ["**A**: one\n**B**: two", ["**A**: one", "**B**: two"]],
  ["> Quoted.\n> More.", ["Quoted.", "More."]],
  ["1. [x] Done\n\n• Dot", ["Done", "Dot"]],
  ["Title\n===\n```sh\n  make all\n\n```", ["Title", "make all"]],
  ["---\nname: a\n---\n<!-- hidden --> Shown", ["Shown"]],
  ["---", []],
])("%j has the statements %j", async (text, expected) => {
  const statements = await statementsOf(text);
  expect(statements.map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});

test("a statement knows its headings, parent, lead, checkbox and date", async () => {
  const statements = await statementsOf("# A\n## Old\n## 3 March 2026\nSteps:\n- Outer. More.\n  - [ ] Inner");
  expect(statements.at(-1)).toMatchObject({
    kind: "item",
    text: "Inner",
    headings: ["A", "3 March 2026"],
    parent: { text: "Outer." },
    lead: { text: "Steps:" },
    checked: false,
    date: "2026-03-03",
  });
  expect(statements.at(-2).parent).toBeUndefined();
});

test("a row knows its cells and columns, and a code line its language", async () => {
  const text = "| Key | Value |\n|---|---|\n| a | b \\| c |\n\n```Bash title\nls\n```";
  const [row, code] = await statementsOf(text);
  expect(row.cells.map(({ start, end }) => text.slice(start, end))).toEqual(["a", "b \\| c"]);
  expect([row.block.columns, code.block.language]).toEqual([["Key", "Value"], "bash"]);
});
