import { expect, test } from "vitest";
import { auditFolder } from "../../src/audit/audit-folder.ts";
import { textAfter } from "../../src/edits/plan.ts";
import { askForAdvice } from "../../src/tidy/ask-model.ts";
import { planTidy } from "../../src/tidy/proposal.ts";
import { proposeTidy, reportTidy } from "../../src/tidy/tidy.ts";
import { diskTree } from "../../src/tree/disk-tree.ts";
import { mapTree } from "../../src/tree/map-tree.ts";
import { scriptedCounsel } from "../support/counsel.ts";
import { sandbox } from "../support/disk.ts";
import { auditMap } from "../support/pile.ts";

function resultOf(proposals) {
  return Object.fromEntries(planTidy(proposals).patches.map((patch) => [patch.path, textAfter(patch)]));
}

async function tidied(files, advice?) {
  const audit = await auditMap(files);
  const proposals = await proposeTidy(audit, mapTree(files), { advice });
  return { after: resultOf(proposals), report: reportTidy(audit.facts, proposals, advice) };
}

test("an entry about nothing but a removed file is culled, and a moved file or a wider rule is not", async () => {
  const lines = [
    "- `src/old.ts`: the poller\n",
    "- `src/was.ts`: the queue\n",
    "- Edit `src/old.ts` with `src/app.ts`\n",
  ];
  const { dir, env, commit } = sandbox({ "CLAUDE.md": lines.join(""), "src/app.ts": "app" });
  commit({ "src/old.ts": "poll()", "src/was.ts": "queue()" });
  commit({ "src/old.ts": null, "src/was.ts": null, "src/is.ts": "queue()" });
  const proposals = await proposeTidy(await auditFolder({ dir, env }), diskTree(dir));
  expect(proposals).toMatchObject([{ operation: "cull", rung: "cannot-happen" }]);
  expect(resultOf(proposals)).toEqual({ "CLAUDE.md": lines.slice(1).join("") });
});

const FACT = "Every handler validates its input before it touches the store.";

test("of two copies one stays, and only if it is loaded wherever the other is", async () => {
  const both = await tidied({ "CLAUDE.md": `${FACT}\n`, ".claude/rules/api.md": `# API\n\n${FACT}\n` });
  expect(Object.keys(both.after)).toHaveLength(1);
  expect(both.report).toMatchObject({ linesPruned: 1, pileLines: 3, prunedShare: 1 / 3 });
  expect((await tidied({ "CLAUDE.md": FACT, "GEMINI.md": FACT })).after).toEqual({});
});

test.each([
  ["says more", `${FACT.slice(0, -1)}, and logs refusals.`],
  ["says the opposite", FACT.replace("validates", "never validates")],
  ["is a numbered step", `1. ${FACT}`],
  ["leads into a list", `${FACT.slice(0, -1)}:\n\n- Body`],
])("a copy that %s is not culled", async (_, copy) => {
  expect((await tidied({ "CLAUDE.md": FACT, "src/CLAUDE.md": copy })).after).toEqual({});
});

test("a rule of style goes only when the formatter's settings say all of it", async () => {
  const kept = "- Use double quotes\n- Use 2 spaces in YAML\n- Use semicolons\n";
  const { after } = await tidied({
    "CLAUDE.md": `- Use single quotes and no semicolons.\n- 2-space indentation\n${kept}`,
    ".prettierrc": '{ "singleQuote": true, "semi": false, "tabWidth": 2 }',
  });
  expect(after).toEqual({ "CLAUDE.md": kept });
});

const PROJECT = {
  "pnpm-lock.yaml": "",
  "package.json": '{ "scripts": { "test": "vitest" } }',
  "compose.yaml": "services:\n  db:\n    image: postgres:16\n",
};

test("the facts that a pile lacks are suggested, each with its evidence", async () => {
  const { after, report } = await tidied({ ...PROJECT, "CLAUDE.md": "Be brief.\n" });
  expect(report.proposals.map(({ evidence }) => evidence)).toEqual([
    "pnpm-lock.yaml exists",
    'package.json: "test": "vitest"',
    "compose.yaml: image: postgres:16",
  ]);
  expect(after["CLAUDE.md"]).toMatch(
    /^Be brief.\n\n- Use pnpm .*\n- Run the tests with `pnpm run test`.\n- .*postgres.*\n$/,
  );
  expect(Object.keys((await tidied(PROJECT)).after)).toEqual(["AGENTS.md"]);
  expect((await tidied({ ...PROJECT, "CLAUDE.md": "Start Postgres, then run `pnpm test`." })).after).toEqual({});
});

const ENTRIES = [
  "- Never force-push (PR #12).",
  "- Run `make lint` before a commit, as of 2025-01-02.",
  "- Sort the imports of each file.",
  "- Keep every import sorted.",
];
const PILE = { "CLAUDE.md": `# Rules\n\n${ENTRIES.join("\n")}\n\n# Plain\n\nBe brief.\n` };

function step(entries, action, more = {}) {
  return {
    entries,
    action,
    rung: "keep",
    reason: "Why.",
    text: "",
    mechanism: "",
    coveredIn: "",
    coveredBy: "",
    ...more,
  };
}

async function advised(steps, files = PILE, options = {}) {
  const verdict = steps.length > 0 ? "change" : "preserve";
  const counsel = scriptedCounsel({ sections: [{ section: 1, verdict, steps }] }, options);
  const advice = await askForAdvice(await auditMap(files), counsel);
  return { ...(await tidied(files, advice)), advice, sent: counsel.sent };
}

test("a model's steps become proposals with their rung, and a rewrite that loses a command is rejected", async () => {
  const { report, after } = await advised([
    step([1], "compact", { text: "- Never force-push." }),
    step([2], "compact", { text: "- Lint before a commit." }),
    step([3], "promote", { rung: "automate", mechanism: "a lint rule", text: '"sort-imports": "error"' }),
    step([4], "keep"),
  ]);
  expect(report.proposals.map(({ operation, rung }) => `${operation} ${rung}`)).toEqual([
    "promote automate",
    "compact keep",
  ]);
  expect(report).toMatchObject({
    rejected: [{ line: 4, reason: 'it loses "make lint"' }],
    kept: [{ line: 6, rung: "keep", reason: "Why." }],
    commitMessage: expect.stringContaining("- CLAUDE.md: Never force-push (PR #12)."),
    sentShare: 0.5,
    preservedShare: 0,
  });
  expect(after["CLAUDE.md"]).toContain(`\n- Never force-push.\n${ENTRIES[1]}\n${ENTRIES[3]}\n`);
});

test.each([
  [step([1], "clarify", { text: "- Force-push with care." }), 'it loses "never"'],
  [step([3], "promote", { rung: "automate" }), "it names and drafts nothing to replace the entry"],
  [step([3], "delete"), "no rung of the ladder lets it be deleted"],
  [step([1, 3], "compact", { text: "- Sort." }), "it names entries that it cannot change together"],
  [step([9], "delete", { rung: "no-trigger" }), "it names entries that it cannot change together"],
  ...["Invented words of cover", "Sort the imports of each file."].map((coveredBy) => [
    step([3], "delete", { rung: "covered", coveredIn: "CLAUDE.md", coveredBy }),
    "the words that are said to cover it are not loaded with it",
  ]),
])("a step is rejected (%#)", async (one, reason) => {
  expect((await advised([one])).report).toMatchObject({ proposals: [], rejected: [{ reason }] });
});

test("two entries that cover each other are not both deleted", async () => {
  const covered = (number, by) =>
    step([number], "delete", { rung: "covered", coveredIn: "CLAUDE.md", coveredBy: ENTRIES[by - 1] });
  expect((await advised([covered(3, 4), covered(4, 3)])).after["CLAUDE.md"]).toContain(ENTRIES[3]);
});

test("advice outlasts an edit around its entry, and not one within it", async () => {
  const { advice } = await advised([step([1], "compact", { text: "- Never force-push." })]);
  expect((await tidied({ "CLAUDE.md": `New.\n\n${PILE["CLAUDE.md"]}` }, advice)).report.proposals).toHaveLength(1);
  expect((await tidied({ "CLAUDE.md": PILE["CLAUDE.md"].replace("#12", "#13") }, advice)).after).toEqual({});
});

test("the model may preserve, is sent no secret, and a spent budget is said", async () => {
  const { report, sent } = await advised([], { "CLAUDE.md": "- See PR #12.\n- Log in with password=hunter2222.\n" });
  expect(report).toMatchObject({ proposals: [], preservedShare: 1 });
  expect(sent.join()).not.toContain("hunter2222");
  expect((await advised([], PILE, { budget: 0 })).report).toMatchObject({
    preservedShare: null,
    skipped: [{ what: "1 section of CLAUDE.md", why: expect.stringContaining("budget") }],
  });
});
