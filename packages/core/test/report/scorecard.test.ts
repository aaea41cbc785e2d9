import { expect, test } from "vitest";
import { renderScorecard } from "../../src/report/scorecard.ts";
import { reportOf } from "../support/pile.ts";

const scorecardOf = async (files, options = {}) =>
  renderScorecard({ report: await reportOf(files) }, { color: false, ...options });

test("it gives counts, the worst findings with receipts, what was skipped and the next step", async () => {
  const text = await scorecardOf(
    { "CLAUDE.md": "See [a](a.md).\n\nSee [b](b.md)." },
    { limit: 1, showAll: "pilecheck all" },
  );
  expect(text).toMatch(
    /2 red.*2 {2}Stale +the repository says otherwise.*CLAUDE.md:1 {2}See \[a\]\(a.md\).*and 1 more: pilecheck all.*Not checked.*Next {2}Start at CLAUDE.md:1/s,
  );
  expect(text).not.toContain("b.md");
});

test("with no pile it says where it looked", async () => {
  expect(await scorecardOf({})).toMatch(/no memory pile.*CLAUDE.md.*home folder/s);
});

test("each agent in use has a line", async () => {
  const text = await scorecardOf({ "CLAUDE.md": "x".repeat(900), "AGENTS.md": "y".repeat(33_768) });
  expect(text).toContain("  Claude Code  1 file, 900 bytes, about 200 tokens; 1 file hidden\n");
  expect(text).toContain("  Codex        1 file, 32.8 KB, about 7282 tokens; 1 KB cut\n");
});
