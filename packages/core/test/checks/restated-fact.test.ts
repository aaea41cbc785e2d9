import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";
import { findingsOf, reportOf } from "../support/pile.ts";

const restatements = (files) => findingsOfKind(["restatement"], files);

test.each([
  ["Run the linter before every single commit.", "run the linter before every single commit"],
  ["Never force a push without explicit human approval.", "Do not force pushes without the user's explicit approval"],
  ["Uploads are limited to 25 MB to prevent abuse.", "**Size**: 25 MB maximum for an upload"],
  ["The till listens on port 4141.", "Open the till at localhost:4141 to try it."],
  ["Needs Node 20+ and a compiler.", "The workspace wants Node ≥ 20."],
  ["Use Redis for caching.", "We prefer redis for caching."],
])("%s is restated by %s", async (rule, note) => {
  expect(await restatements({ "CLAUDE.md": rule, "MEMORY.md": note })).toEqual([
    `info restated-fact: ${note} | ${rule}`,
  ]);
});

test.each([
  ["other numbers", "Uploads are limited to 25 MB a file.", "Uploads are limited to 50 MB a file."],
  ["opposed stances", "Squash fixup commits on merge.", "Never squash fixup commits on merge."],
  [
    "one pattern for two things",
    "Coupon events go to the audit topic first.",
    "Refund events go to the audit topic first.",
  ],
  ["files of one folder", "See also `src/ecs/systems/combat/aim.ts`", "`src/ecs/systems/combat/roam.ts`"],
  [
    "an index line",
    "Refunds need a manager's signature.",
    "- [Refunds](CLAUDE.md) — refunds need a manager's signature",
  ],
  ["a fact and a task", "The gate scans each boarding pass.", "## Next steps\n- Make the gate scan each boarding pass"],
  [
    "a fact and an aim",
    "The gate scans each boarding pass.",
    "## Success criteria\n- The gate scans each boarding pass.",
  ],
  ["a dated account", "Refunds need a manager's signature.", "2026-01-05: refunds need a manager's signature."],
])("%s are no restatement", async (_, rule, note) => {
  expect(await restatements({ "CLAUDE.md": rule, "MEMORY.md": note })).toEqual([]);
});

test("a note on one task is a record, and keeps its copy", async () => {
  const rule = "Refunds need a manager's signature.";
  expect(await restatements({ "CLAUDE.md": rule, "memory-bank/sprint4-report.md": rule })).toEqual([]);
});

test("of a section's similar lines, only the nearest is a copy", async () => {
  const rule = "The till prints each refund receipt twice";
  expect(
    await restatements({
      "CLAUDE.md": rule,
      "MEMORY.md":
        "- The till always prints each refund receipt twice\n- The till prints each refund receipt in red ink",
    }),
  ).toEqual([`info restated-fact: The till always prints each refund receipt twice | ${rule}`]);
});

test("it says which copy to keep, and what dropping the rest saves", async () => {
  const rule = "Refunds need a manager's signature.";
  const { findings } = await reportOf({ "MEMORY.md": rule, "memory-bank/rules.md": rule, "CLAUDE.md": rule });
  expect(findings.filter(({ kind }) => kind === "restatement")).toMatchObject([
    {
      action: "Keep the copy in CLAUDE.md; dropping the rest saves 70 bytes",
      receipts: [{ file: "MEMORY.md" }, { file: "memory-bank/rules.md" }, { file: "CLAUDE.md" }],
    },
  ]);
});

test.each([
  [{ "a/CLAUDE.md": "Use Redis.", "b/CLAUDE.md": "Use Redis." }],
  [{ "AGENTS.md": "Use Redis.", "CLAUDE.md": { link: "AGENTS.md" } }],
])("%j has one copy for each reader", async (files) => {
  expect(await findingsOf(files)).toEqual([]);
});

test("two files that share more than a dozen facts are one finding", async () => {
  const lines = (count, verb) =>
    Array.from({ length: count }, (_, at) => `- ${verb} crate${at} onto deck${at} at pier${at}`);
  const pile = (count) => ({
    "CLAUDE.md": lines(count, "Load").join("\n"),
    "MEMORY.md": lines(count, "Always load").join("\n"),
  });
  expect(await restatements(pile(12))).toHaveLength(12);
  const { findings } = await reportOf(pile(13));
  expect(findings.map(({ message, receipts }) => [message, receipts.length])).toEqual([
    ["MEMORY.md repeats 13 things that CLAUDE.md says", 12],
  ]);
});
