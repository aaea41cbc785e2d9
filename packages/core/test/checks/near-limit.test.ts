import { expect, test } from "vitest";
import { entries, said, sized } from "../support/load.ts";
import { MEMORY } from "../support/pile.ts";

const INDEX = `${MEMORY}/MEMORY.md`;

test.each([
  [{ [INDEX]: entries(179) }, []],
  [
    { [INDEX]: entries(180) },
    ["info: MEMORY.md is close to Claude Code's limit: it has 180 lines, and the limit is 200 lines"],
  ],
  [{ [INDEX]: entries(201) }, []],
  [{ "AGENTS.md": sized(29_491) }, []],
  [
    { "AGENTS.md": sized(29_492), "a/AGENTS.md": "More." },
    [expect.stringMatching(/^info: AGENTS.md is close to Codex's limit/)],
  ],
  [{ [INDEX]: `${"я".repeat(150)}\n`.repeat(100) }, [expect.stringContaining("15,099 characters in 30,100 bytes")]],
])("case %#", async (files, findings) => {
  expect(await said("near-limit", files)).toEqual(findings);
});
