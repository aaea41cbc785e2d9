import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

const CLAIM = ["ledger", "add", "Use Redis ##[error] for caching.", "--evidence", "A load test"];

test("an export that was saved as UTF-16 is taken whole, and its JSON gives a CI runner no command", ({ machine }) => {
  const { path } = machine.project("shop", SHOP);
  machine.run(...CLAIM, "--dir", path);
  const file = join(path, "../events.jsonl");
  writeFileSync(file, `\ufeff${machine.run("export").stdout.replaceAll("\n", "\r\n")}`, "utf16le");
  const elsewhere = { PILECHECK_HOME: join(path, "../other-data") };
  expect(machine.runWith(elsewhere, "import", file)).toMatchObject({ status: 0, stdout: "Took 1 of 1 event.\n" });

  const { stdout } = machine.runWith(elsewhere, "ledger", path, "--json");
  expect(JSON.parse(stdout)).toMatchObject([{ claim: CLAIM[2] }]);
  expect(stdout).not.toContain("##[");
});

test("when SQLite does not load, a command says so and does not blame the database", ({ machine }) => {
  const { path } = machine.project("shop", SHOP);
  machine.run(...CLAIM, "--dir", path);
  const withoutAddons = { NODE_OPTIONS: "--no-addons" };
  const { status, stderr } = machine.runWith(withoutAddons, "fix", path);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^pilecheck: .*needs SQLite.*\n$/) });
  expect(machine.runWith(withoutAddons, "audit", path).status).toBe(0);
});

test("tidy writes the proposals that are named, and no other", ({ machine }) => {
  const text = "- Use single quotes.\n- Never force-push.\n";
  const { path } = machine.project("shop", {
    "CLAUDE.md": text,
    ".prettierrc": '{ "singleQuote": true }',
    "package.json": "{}",
    "pnpm-lock.yaml": "",
  });
  const proposals: { id: string; operation: string }[] = JSON.parse(
    machine.run("tidy", path, "--json").stdout,
  ).proposals;
  expect(proposals.map(({ operation }) => operation)).toEqual(["cull", "add"]);
  const [cull = "", add = ""] = proposals.map(({ id }) => id);
  expect(machine.run("tidy", path, "00000000", "--apply").status).toBe(1);

  const { stdout } = machine.run("tidy", path, cull, "--apply");
  expect(readFileSync(join(path, "CLAUDE.md"), "utf8")).toBe("- Never force-push.\n");
  expect(stdout).not.toContain(add);
  // What is left is an addition, which only its id approves.
  expect(stdout).toContain("To approve some");
  expect(stdout).not.toContain("To approve all");
});
