import { expect, test } from "../fixtures/test.ts";

const NOW = ["--now", "2026-06-01"];
const DRIFTED = {
  "CLAUDE.md": "Edit `src/gone.ts`.",
  "LOG.md": "- 2026-05-25: shipped the invoice export (#41)\n- 2026-05-10: fixed the login loop\n",
  "NOW.md": "## In flight\n\n- invoice export\n",
};

function kindsIn(stdout: string): string[] {
  return JSON.parse(stdout).findings.map(({ kind }: { kind: string }) => kind);
}

test("reconcile reports its two kinds alone, and exits 1", ({ machine }) => {
  const { path } = machine.project("shop", DRIFTED);
  const { status, stdout } = machine.run("reconcile", path, ...NOW);
  expect([status, kindsIn(stdout)]).toEqual([1, ["closed-but-open", "rumor"]]);
  expect(JSON.parse(stdout).summary).toMatchObject({ stale: null, rumor: 1 });
  expect(kindsIn(machine.run("reconcile", path, ...NOW, "--days", "7").stdout)).toEqual(["closed-but-open"]);
});

test("it exits 0 when the log and the state agree", ({ machine }) => {
  const { path } = machine.project("shop", { ...DRIFTED, "NOW.md": "## In flight\n\n- gift wrapping\n" });
  expect(machine.run("reconcile", path, ...NOW, "--days", "7")).toMatchObject({ status: 0, stderr: "" });
});

test("with no log or state it says that there is nothing to compare", ({ machine }) => {
  const { path } = machine.project("shop", { "CLAUDE.md": "Be brief." });
  expect(machine.run("reconcile", path)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("nothing to compare"),
  });
});

test("a bad number of days gets one line and exit 2", ({ machine }) => {
  expect(machine.run("reconcile", "--days", "soon")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("whole number"),
  });
});
