import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const KINDS = ["instruction-conflict", "contradiction", "disagreement"];
const [BRIEF, TECH] = ["memory-bank/projectbrief.md", "memory-bank/techContext.md"];
const design = (name) =>
  `# Design\n\nThe report is filled in from the template in \`forms/${name}.docx\`.\nIt is sent each week.`;

test.each([
  [{ "CLAUDE.md": "## Stack\n- Python 3.12\n\n## Layout\n- `old.py` parses Python 2.7" }, 0],
  [{ "CLAUDE.md": "## Stack\n- Python 3.12\n\n## Requirements\n- Python 2.7" }, 1],
  [{ "CLAUDE.md": "## Stack\n- **Postgres** (^3.4.0) - client for Node.js", [TECH]: "## Stack\n- Postgres 17" }, 0],
  [{ "CLAUDE.md": "## Stack\n- **Postgres** (^13.4.0) - for orders", [TECH]: "## Stack\n- Postgres 17" }, 1],
  [{ [BRIEF]: "**Version**: 1.1.6\n**Author**: Wren", [TECH]: "**Version**: 1.0.9\n**Author**: Wren" }, 0],
  [{ [BRIEF]: "**Version**: 1.1.6", [TECH]: "**Version**: 1.0.9" }, 1],
  [{ "memory-bank/ferry/design.md": design("ferry_log"), "memory-bank/dock/design.md": design("dock_book") }, 0],
  [{ "CLAUDE.md": design("ferry_log"), "AGENTS.md": design("dock_book") }, 1],
])("%j gives %i", async (files, count) => {
  expect(await findingsOfKind(KINDS, files)).toHaveLength(count);
});

test.each([
  ["- Installs are faster than with `npm install`", 0],
  ["- Install with `npm install`", 1],
])("%s beside a rule for pnpm gives %i conflicts", async (line, count) => {
  const files = { "CLAUDE.md": "Use `pnpm`.", ".serena/memories/suggested_commands.md": line };
  expect(await findingsOfKind(["instruction-conflict"], files)).toHaveLength(count);
});
