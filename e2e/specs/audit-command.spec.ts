import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLEAN, DEAD_PATH, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("piped, audit prints the same JSON each time and creates no data folder", ({ machine }) => {
  const { path } = machine.project("shop", SHOP);
  const first = machine.run("audit", path, "--now", "2026-03-01");
  expect(first).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(first.stdout)).toMatchObject({ schemaVersion: 1, project: path, summary: { stale: 2 } });
  expect(machine.run("audit", path, "--now", "2026-03-01").stdout).toBe(first.stdout);
  expect(existsSync(join(path, "../../data"))).toBe(false);
});

test("--out writes the scorecard, with a path that counts from where it was typed", ({ machine }) => {
  const { path } = machine.project("shop", SHOP);
  expect(machine.run("audit", "../code/shop", "--scorecard", "--out", "../card.txt").stdout).toBe("");
  expect(readFileSync(join(path, "../../card.txt"), "utf8")).toContain(DEAD_PATH);
});

test("--fail-on exits 1 only for a finding that is bad enough", ({ machine }) => {
  const { path } = machine.project("doubt", { ...CLEAN, "CLAUDE.md": "Edit `src/boot.ts`." });
  expect(["red", "yellow"].map((severity) => machine.run("audit", path, "--fail-on", severity).status)).toEqual([0, 1]);
});

for (const [cause, args] of [
  ["does not exist", ["../code/none"]],
  ["unknown option '--fast'", ["--fast"]],
  ["YYYY-MM-DD", ["--now", "2026-02-30"]],
  ["not valid JSON", ["../code/broken"]],
] as const) {
  test(`bad input gets one line and exit 2: ${cause}`, ({ machine }) => {
    machine.project("broken", { "pilecheck.config.json": "{" });
    const { status, stdout, stderr } = machine.run("audit", ...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
  });
}

test("the library exports audit alone, and it gives the command's report", async ({ machine }) => {
  const { path } = machine.project("shop", SHOP);
  const library = await import(new URL("../../dist/index.js", import.meta.url).href);
  expect(Object.keys(library)).toEqual(["audit"]);
  process.env.PILECHECK_SYSTEM_ROOT = join(path, "../..");
  const report = await library.audit({ dir: path, home: join(path, "../../home") });
  expect(report).toEqual(JSON.parse(machine.run("audit", path).stdout));
});
