import { expect, test } from "vitest";
import { toSnapshot } from "../../src/audit/snapshot.ts";
import { sandbox, write } from "../support/disk.ts";
import { auditMap, MEMORY, reportOf } from "../support/pile.ts";

const PATH = ".claude/memory/freeze.md";
const note = (fields, body = "Releases wait for the audit.") => `---\nname: freeze\n${fields}\n---\n${body}`;
const daysAgo = (days) => new Date(Date.parse("2026-06-01") - days * 86_400_000).toISOString().slice(0, 10);
const faded = ({ findings }) => findings.filter(({ check }) => check === "faded-note");
const messages = (report) => faded(report).map(({ message }) => message);

test.each([
  ["project", 208, []],
  ["project", 209, ["info"]],
  ["reference", 139, []],
  ["reference", 140, ["info"]],
  ["user", 2000, []],
  ["feedback", 2000, []],
])("a %s note of %d days gives %j", async (type, days, severities) => {
  for (const fields of [
    `type: ${type}\nmodified: ${daysAgo(days)}`,
    `metadata:\n  type: ${type}\n  modified: "${daysAgo(days)}T09:00:00Z"`,
  ]) {
    const report = await reportOf({ [`${MEMORY}/freeze.md`]: note(fields) });
    expect(faded(report).map(({ severity }) => severity)).toEqual(severities);
  }
});

test("a claim that the code bears out renews a note", async () => {
  const files = { [PATH]: note("type: project\ndate: 2024-01-01", "The freeze is set in `src/freeze.ts`.") };
  expect(faded(await reportOf({ ...files, "src/other.ts": "" }))).toHaveLength(1);
  expect(faded(await reportOf({ ...files, "src/freeze.ts": "" }))).toEqual([]);
});

test("git dates a note without a date, until it is edited", async () => {
  const { dir, commit, audit } = sandbox();
  const now = new Date("2026-06-01");
  commit({ [PATH]: note("type: project", "First.") }, "2024-01-01");
  commit({ [PATH]: note("type: project") }, daysAgo(270));
  commit({ "a.txt": "" }, daysAgo(1));
  expect(messages(await audit({ now }))).toEqual([
    `${PATH}, a project note last committed ${daysAgo(270)}, has faded to 0.12`,
  ]);
  write(dir, { [PATH]: note("type: project", "Releases go out again.") });
  expect(messages(await audit({ now }))).toEqual([]);
});

test("otherwise it is as old as its text in stored history, and unknown without that", async () => {
  const files = { [PATH]: note("type: reference") };
  const audit = await auditMap(files);
  expect([faded(audit.report), audit.unverified.length]).toEqual([[], 1]);
  const firstSeen = new Map(toSnapshot(audit).noteDigests.map((digest) => [digest, daysAgo(180)]));
  expect(messages(await reportOf(files, { firstSeen }))).toEqual([
    `${PATH}, a reference note first seen ${daysAgo(180)}, has faded to 0.12`,
  ]);
  expect(messages(await reportOf({ [PATH]: note("type: reference", "New.") }, { firstSeen }))).toEqual([]);
});
