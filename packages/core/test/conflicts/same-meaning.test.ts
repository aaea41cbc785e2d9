import { expect, test } from "vitest";
import { disputedBetween, disputedIn } from "../support/conflicts.ts";

const RUN = "After any change to the helm or the radar, verify that it compiles by running";

test.each([
  [
    "Never `raise TideError(1)`.",
    'Always `raise TideError("no chart")`.',
    "Always `raise TideError`.",
    "Never `raise TideError`.",
  ],
  [`# Boat\n\n- ${RUN} build_all.bat.`, `# Boat\n\n- ${RUN} @build_all.bat.`, `# Boat\n\n- ${RUN} @make_it.bat.`],
  ["Always use pnpm.", "When installed via npm, the hook is in the package.", "Packages are installed via npm."],
  [
    "Bare `# type: ignore` is never acceptable.",
    "**No `# type: ignore` without justification.**",
    "**Always use `# type: ignore`.**",
    "Never use `# type: ignore`.",
  ],
  [
    "There are no tests.",
    "Default to using Bun instead of Node.js.\n\n- Run `bun test`\n\nSee bun-types/docs.",
    "- Run `bun test`",
  ],
])("%j agrees with %j, unlike %j", async (first, agreeing, opposed, rival = first) => {
  expect(await disputedBetween(first, agreeing)).toEqual([]);
  expect(await disputedBetween(rival, opposed)).toHaveLength(1);
});

test.each([
  ["Perl", 0],
  ["C++", 0],
  ["Python", 1],
])("Python's line length against that of %s gives %i", async (language, count) => {
  const files = {
    "AGENTS.md": "## Python\n\n- Max line length: 88",
    "CLAUDE.md": `## ${language}\n\n- Max line length: 100`,
  };
  expect(await disputedIn(files)).toHaveLength(count);
});
