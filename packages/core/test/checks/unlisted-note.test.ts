import { expect, test } from "vitest";
import { said } from "../support/load.ts";
import { findingsOf, MEMORY } from "../support/pile.ts";

const NOTES = { [`${MEMORY}/ferry.md`]: "Hourly.", [`${MEMORY}/dock.md`]: "Pier four." };
const index = (text) => ({ ...NOTES, [`${MEMORY}/MEMORY.md`]: text });

test.each([
  ["a note is left out", index("- [Ferry](ferry.md) to the dock"), ["info: MEMORY.md does not list dock.md"]],
  [
    "an INDEX.md",
    { "memory-bank/INDEX.md": "Nothing yet.", "memory-bank/a.md": "Hello." },
    ["info: INDEX.md does not list a.md"],
  ],
  ["each is named somehow", index("- [[ferry]]\n- See dock.md."), []],
  ["there is no index", NOTES, []],
  ["daily logs", { "MEMORY.md": "Hello.", "memory/2026-02-09.md": "Hello." }, []],
  ["another agent's notes", { "MEMORY.md": "Hello.", ".serena/memories/a.md": "Hello." }, []],
])("%s", async (_name, files, findings) => {
  expect(await said("unlisted-note", files)).toEqual(findings);
});

test("a listed note that is missing is one stale finding and no more", async () => {
  const files = index("- [Ferry](ferry.md)\n- [Dock](dock.md)\n- [Tides](tide-tables.md)");
  expect(await findingsOf(files)).toEqual([expect.stringMatching(/^\w+ dead-\w+: tide-tables.md$/)]);
});
