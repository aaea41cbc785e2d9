import { expect, test } from "vitest";
import { sandbox } from "../support/disk.ts";
import { brief, findingsOf, MEMORY } from "../support/pile.ts";

const CODE = { "src/radar.ts": "", "apps/web/lib/view.ts": "", ".gitignore": "src/gen/\n*.local.json" };

test.each([
  ["Edit `src/sonar.ts` to add a probe.", "yellow dead-path: src/sonar.ts"],
  ["The entry point is src/old.ts.", "yellow dead-path: src/old.ts"],
  ["Read [the guide](docs/guide.md#top).", "red dead-path: docs/guide.md#top"],
  ["See `src/Radar.ts`.", "red dead-path: src/Radar.ts"],
  ["| Part | File |\n|---|---|\n| Probe | `src/probe.ts` |", "yellow dead-path: src/probe.ts"],
  ["- `src/gone/a.ts`\n- `src/gone/b.ts`", "yellow dead-path: src/gone/a.ts | src/gone/b.ts"],
])("reports %s", async (text, finding) => {
  expect(await findingsOf({ ...CODE, "CLAUDE.md": text })).toEqual([finding]);
});

test.each([
  "See `src/radar.ts:12` and `src\\radar.ts`.",
  "Views are in `lib/view.ts`.",
  "We dropped `src/sonar.ts` in May.",
  "Uses `@quay/router`.",
  "The plan/apply/verify loop writes `logs/YYYY_run.txt`.",
  "Run `/tidy`; GET `/v2/boats` takes ~40ms.",
  "Each generated app gets `src/boot.ts`.",
  "Types are in `src/gen/api.ts`, and settings in `src/app.local.json`.",
  "## 2026-02-01\nFixed `src/sonar.ts`.",
  "See [the site](https://wren.test/a.md) and `../other/a.md`.",
])("is silent on %s", async (text) => {
  expect(await findingsOf({ ...CODE, "CLAUDE.md": text })).toEqual([]);
});

test("a submodule that is not checked out hides what it holds", async () => {
  const files = { ...CODE, ".gitmodules": '[submodule "kit"]\n\tpath = src/kit', "CLAUDE.md": "See `src/kit/a.ts`." };
  expect(await findingsOf(files)).toEqual([]);
});

test("a user-level file is not checked against the project's code", async () => {
  expect(await findingsOf({ ...CODE, "~/.claude/CLAUDE.md": "Edit `src/sonar.ts`." })).toEqual([]);
});

test("a memory index's links count from the memory folder", async () => {
  const files = {
    [`${MEMORY}/MEMORY.md`]: "- [Ferry](ferry.md)\n- [Tides](tide-tables.md)",
    [`${MEMORY}/ferry.md`]: "",
  };
  expect(await findingsOf(files)).toEqual(["red dead-path: tide-tables.md"]);
});

test("a note that is read on demand gives at most yellow", async () => {
  expect(await findingsOf({ "memory-bank/a.md": "See [b](b.md)." })).toEqual(["yellow dead-path: b.md"]);
});

test("git is the witness of a rename and of a deleted folder", async () => {
  const box = sandbox({
    "CLAUDE.md": "Start at `src/old.ts`.\n\nJobs are in `jobs/`.",
    "src/old.ts": "one",
    "jobs/a.ts": "two",
  });
  box.commit();
  const commit = box.commit({ "src/old.ts": null, "src/new.ts": "one", jobs: null }, "2026-04-02");
  const report = await box.audit();
  expect(brief(report)).toEqual(["red dead-path: src/old.ts", "red dead-path: jobs/"]);
  expect(report.findings[0].message).toBe(`src/old.ts was renamed to src/new.ts in ${commit.slice(0, 7)}`);
  expect(report.findings[0].receipts[1]).toEqual({
    source: "git",
    commit,
    date: "2026-04-02",
    quote: "src/old.ts → src/new.ts",
  });
});
