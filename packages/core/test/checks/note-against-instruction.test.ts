import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  [
    { "CLAUDE.md": "Never push to main.", "MEMORY.md": "Always push to main." },
    ["red note-against-instruction: push to main | push to main"],
  ],
  [
    { "CLAUDE.md": "**API port**: 8080", "MEMORY.md": "**API port**: 3000" },
    ["yellow note-against-instruction: 3000 | 8080"],
  ],
  [{ "CLAUDE.md": "Never push to main.", "MEMORY.md": "Always push to main in this session." }, []],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});
