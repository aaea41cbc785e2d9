import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const against = (note, instruction) =>
  findingsOfKind(["instruction-conflict"], { ".serena/memories/style.md": note, "CLAUDE.md": instruction });

test("a ban that follows its subject is no order", async () => {
  const ban = "- **FORBIDDEN**: Barrel files";
  expect(await against(ban, "1. **Barrel Files (`index.ts`) are BANNED:** Import from the file itself.")).toEqual([]);
  expect(await against(ban, "- Always use barrel files.")).toHaveLength(1);
});

test("how users install the package is not the project's package manager", async () => {
  expect(await against("- **Installation**: `npm install wren`", "Use pnpm.")).toEqual([]);
  expect(await against("- **Installation**: `npm install`", "Use pnpm.")).toHaveLength(1);
});
