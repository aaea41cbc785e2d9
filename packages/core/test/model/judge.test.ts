import { expect, test } from "vitest";
import { renderScorecard } from "../../src/report/scorecard.ts";
import { deepReport, ruling, scripted } from "../support/model.ts";
import { reportOf } from "../support/pile.ts";

const PILE = { "CLAUDE.md": "Never push to main.\n", "MEMORY.md": "Always push to main.\n" };
const ONLY_JUDGE = { roles: { extractor: [], detector: [] } };
const judge = (verdict, name = "a", more = {}) =>
  scripted(() => ({ rulings: [ruling(verdict, "push to main", more)] }), { name });
const conflictOf = ({ findings }) => findings.find(({ kind }) => kind === "instruction-conflict");

test.each([
  ["real", {}, "real", "red", 1],
  ["ambiguous", {}, "ambiguous", "yellow", 1],
  ["false-positive", { confident: false }, "ambiguous", "yellow", 1],
  ["false-positive", {}, "false-positive", "red", 0],
  ["false-positive", { quote: "It is only a draft" }, "unjudged", "red", 1],
  ["false-positive", { case: 2 }, "unjudged", "red", 1],
])("a ruling of %s with %j leaves the finding %s", async (said, more, verdict, severity, count) => {
  const report = await deepReport(PILE, judge(said, "a", more), ONLY_JUDGE);
  expect(conflictOf(report)).toMatchObject({ severity, via: "offline", judgement: { verdict, crossVerified: false } });
  expect(report.summary["instruction-conflict"]).toBe(count);
  expect(report.status).toBe(verdict === "unjudged" ? "partial" : "ok");
  expect(report.model.dropped).toBe("quote" in more ? 1 : 0);
});

test("a dismissed finding stays on the scorecard with its reason", async () => {
  const report = await deepReport(PILE, judge("false-positive"), ONLY_JUDGE);
  expect(renderScorecard({ report }, { color: false })).toMatch(
    /0 red[\s\S]*Dismissed by a, not cross-verified: It is false-positive\./,
  );
});

test("proof from the code and security findings are never put to the judge", async () => {
  const files = {
    "CLAUDE.md": `Run \`npm run ship\`.\n\nThe key is ghp_${"a1B2c3".repeat(6)}.\n`,
    "package.json": '{"scripts": {"test": "vitest"}}',
  };
  const model = judge("false-positive");
  const { findings } = await deepReport(files, model, ONLY_JUDGE);
  expect(findings.map(({ kind }) => kind)).toContain("stale");
  expect(findings).toEqual((await reportOf(files)).findings);
  expect(model.sent).toEqual([]);
});

test("the judge sees both receipts in context, with dates, ignore comments and the owner's guidance", async () => {
  const model = judge("real");
  const files = {
    ...PILE,
    "MEMORY.md":
      "# Git\n\nLast updated 2026-01-05\n\n## Habits\n\n<!-- pilecheck-ignore dead-path: on purpose -->\nAlways push to main.\n",
  };
  await deepReport(files, model, { ...ONLY_JUDGE, guidance: "Notes may be terse." });
  for (const words of [
    ">| Never push to main.",
    ">| Always push to main.",
    "under: Git > Habits",
    "date: Last updated 2026-01-05",
    "ignore comment: <!-- pilecheck-ignore dead-path: on purpose",
    "Notes may be terse.",
  ])
    expect(model.sent[0].text).toContain(words);
});

test("a ruling is remembered by its case, so only a new finding is sent", async () => {
  const [model, cache] = [judge("real"), new Map()];
  await deepReport(PILE, model, { ...ONLY_JUDGE, cache });
  await deepReport({ ...PILE, "AGENTS.md": "ship-cli is at 3.1.\n\nship-cli is at 4.0.\n" }, model, {
    ...ONLY_JUDGE,
    cache,
  });
  expect(model.sent.map(({ text }) => [text.includes("push to main"), text.includes("ship-cli")])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test.each([
  [
    "agrees",
    judge("real", "b"),
    { severity: "red", judgement: { verdict: "real", models: ["a", "b"], crossVerified: true } },
  ],
  [
    "differs",
    judge("false-positive", "b"),
    { severity: "yellow", judgement: { verdict: "ambiguous", crossVerified: true } },
  ],
  [
    "is of the same family",
    { ...judge("real", "b"), family: "a" },
    { severity: "red", judgement: { models: ["a"], crossVerified: false } },
  ],
  [
    "gives no answer",
    scripted(() => "no", { name: "b" }),
    { severity: "red", judgement: { verdict: "real", crossVerified: false } },
  ],
])("a panel member that %s", async (_, member, expected) => {
  expect(conflictOf(await deepReport(PILE, judge("real"), { ...ONLY_JUDGE, panel: [member] }))).toMatchObject(expected);
});
