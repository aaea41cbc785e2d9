import { expect, test } from "vitest";
import { ignoreFix } from "../../src/edits/fixes/ignore.ts";
import { findFixable, fixablesOf, fixesOf } from "../../src/edits/fixes/index.ts";
import { objectionTo, suggestFix } from "../../src/edits/model-fixes.ts";
import { textAfter } from "../../src/edits/plan.ts";
import { scriptedCounsel } from "../support/counsel.ts";
import { auditMap } from "../support/pile.ts";

function resultOf({ patches }) {
  return Object.fromEntries(patches.map((patch) => [patch.path, textAfter(patch)]));
}

async function found(files, kind) {
  const audit = await auditMap(files);
  const finding = fixablesOf(audit).find((one) => one.kind === kind);
  return { audit, finding, fixes: fixesOf(finding, audit.facts) };
}

test.each([
  [
    "disagreement",
    { "CLAUDE.md": "We use Node 18 here.\n", "AGENTS.md": "We use Node 20 here.\n" },
    [{ "CLAUDE.md": "We use Node 20 here.\n" }, { "AGENTS.md": "We use Node 18 here.\n" }],
  ],
  [
    "disagreement",
    { "CLAUDE.md": "The request timeout is 30 seconds.\n", "AGENTS.md": "The request timeout is 60 seconds.\n" },
    [{ "CLAUDE.md": "The request timeout is 60 seconds.\n" }, { "AGENTS.md": "The request timeout is 30 seconds.\n" }],
  ],
  [
    "contradiction",
    { "CLAUDE.md": "Be brief. Always squash commits.\n", "AGENTS.md": "# Git\n\n- Never squash commits.\n\nEnd.\n" },
    [{ "CLAUDE.md": "Be brief.\n" }, { "AGENTS.md": "# Git\n\nEnd.\n" }],
  ],
  [
    "restatement",
    { "CLAUDE.md": "- Use Redis for caching.\n- Be brief.\n", "MEMORY.md": "Hello.\n\nWe prefer redis for caching.\n" },
    [{ "CLAUDE.md": "- Be brief.\n" }, { "MEMORY.md": "Hello.\n" }],
  ],
  [
    "closed-but-open",
    { "LOG.md": "- 2026-05-25: shipped the invoice export (#41)", "NOW.md": "## In flight\n\n- [ ] invoice export\n" },
    [{ "NOW.md": "## In flight\n\n- [x] invoice export\n" }, { "NOW.md": "## In flight\n" }],
  ],
  [
    "name-cluster",
    { "CLAUDE.md": "mail-worker uses Redis.\n\nMailWorker depends on smtp-relay.\n" },
    [
      { "CLAUDE.md": "mail-worker uses Redis.\n\nmail-worker depends on smtp-relay.\n" },
      { "CLAUDE.md": "MailWorker uses Redis.\n\nMailWorker depends on smtp-relay.\n" },
    ],
  ],
])("a %s has a fix for each choice, and none is made unasked", async (kind, files, results) => {
  const { fixes } = await found(files, kind);
  expect(fixes.map(resultOf)).toEqual(expect.arrayContaining(results));
  expect(fixes.map(({ proven }) => proven)).toEqual([false, false]);
  for (const result of results) expect((await auditMap({ ...files, ...result })).report.summary[kind]).toBe(0);
});

test("the lines in which twin files differ are not offered as copies", async () => {
  const rules = "Keep commits small.\nWrite the test first.\nName things plainly.\nExplain why in comments.\n";
  expect(
    (await found({ "AGENTS.md": rules, "CLAUDE.md": `${rules}Ask before a release.` }, "restatement")).fixes,
  ).toEqual([]);
});

test("the glossary's spelling needs no choice", async () => {
  const glossary = '{ "glossary": { "mail-worker": ["MailWorker"] } }';
  const { fixes } = await found(
    { "CLAUDE.md": "MailWorker uses Redis.", "pilecheck.config.json": glossary },
    "name-cluster",
  );
  expect(fixes.map((fix) => [fix.proven, resultOf(fix)])).toEqual([[true, { "CLAUDE.md": "mail-worker uses Redis." }]]);
});

const DEAD = { "CLAUDE.md": "- Be brief.\n  - Edit `src/sonar.ts` to add a probe.\n", "src/radar.ts": "" };

test("a path that nothing proves has no fix, however alike another is", async () => {
  expect((await found(DEAD, "stale")).fixes).toEqual([]);
});

test("an ignore comment holds the person's reason, and silences the finding", async () => {
  const { finding } = await found(DEAD, "stale");
  const result = resultOf(ignoreFix(finding, "the build\nwrites it -->"));
  expect(result["CLAUDE.md"].split("\n")[1]).toBe("  <!-- pilecheck-ignore dead-path: the build writes it -> -->");
  expect((await auditMap({ ...DEAD, ...result })).report.findings).toEqual([]);
  expect(() => ignoreFix(finding, " ")).toThrow(/needs a reason/);
  expect(() => ignoreFix({ ...finding, kind: "security" }, "fine")).toThrow(/cannot silence/);
});

test("an ignore comment that silences nothing can be taken out", async () => {
  const { fixes } = await found({ "CLAUDE.md": "<!-- pilecheck-ignore dead-path: old -->\nBe brief.\n" }, "hygiene");
  expect(fixes.map(resultOf)).toEqual([{ "CLAUDE.md": "Be brief.\n" }]);
});

test("a finding that no offline audit makes is placed by its receipts, while they hold", async () => {
  const { audit } = await found(DEAD, "stale");
  const saved = { ...audit.report.findings[0], fingerprint: "other" };
  expect(findFixable(audit, saved).cites).toMatchObject([{ span: { start: 22, end: 34 } }]);
  expect(findFixable(await auditMap({ "CLAUDE.md": `\n${DEAD["CLAUDE.md"]}` }), saved)).toBeUndefined();
});

test("a model may rewrite the finding's own lines, and its fix is never proven", async () => {
  const { finding } = await found(DEAD, "stale");
  const passages = [1, 2].map((passage) => ({ passage, text: "  - Edit `src/radar.ts`." }));
  const fix = await suggestFix(finding, scriptedCounsel({ summary: "Point to radar", passages }));
  expect([fix.proven, resultOf(fix)]).toEqual([false, { "CLAUDE.md": "- Be brief.\n  - Edit `src/radar.ts`.\n" }]);
  await expect(suggestFix(finding, scriptedCounsel({ summary: "", passages: [] }))).rejects.toThrow(/no edit/);
});

test("only a judge that agrees has no objection", async () => {
  const { finding } = await found(DEAD, "stale");
  const objection = (reply) => objectionTo(finding, ignoreFix(finding, "why"), scriptedCounsel(reply));
  expect(await objection({ agrees: true, reason: "Fine." })).toBeUndefined();
  expect(await objection({ agrees: false, reason: "Wrong file" })).toBe("the judge disagrees (Wrong file)");
  expect(await objection({})).toMatch(/gave no answer/);
});
