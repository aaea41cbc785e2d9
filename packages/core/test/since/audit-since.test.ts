import { join } from "node:path";
import { expect, test } from "vitest";
import { auditSince } from "../../src/since/audit-since.ts";
import { sandbox, write } from "../support/disk.ts";

const RULES =
  "# Rules\n\nThe entry point is `src/main.ts`.\n\nRun `npm run build` first.\n\nRun `npm run gone` last.\n";
const MAIN = "export const main = 1;\n";
const manifest = (scripts) => JSON.stringify({ name: "shop", scripts }, null, 2);

/** A branch off a main that already has one red finding. */
function branch(folder = "") {
  const box = sandbox();
  const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
  const base = box.commit(
    inFolder({ "CLAUDE.md": RULES, "src/main.ts": MAIN, "src/b.ts": "", "package.json": manifest({ build: "tsc" }) }),
  );
  box.git("checkout", "-q", "-b", "work");
  const report = async (since = "main", more = {}) =>
    (await auditSince({ dir: join(box.dir, folder), env: box.env, ...more }, since)).report;
  const found = async (...args) =>
    (await report(...args)).findings.map(({ severity, check, cause }) => `${severity} ${check}: ${cause}`);
  return { ...box, base, report, found, commit: (files) => box.commit(inFolder(files)).slice(0, 7) };
}

test("old drift is left out and counted, also when its lines move or its file is renamed", async () => {
  const { commit, report, base } = branch();
  const expected = { findings: [], since: { base, earlierFindings: 1 }, summary: { stale: 0 } };
  commit({ "CLAUDE.md": RULES.replace("\n\n", "\n\nBe brief.\n\n") });
  expect(await report()).toMatchObject(expected);
  commit({ "CLAUDE.md": null, "AGENTS.md": RULES });
  expect(await report()).toMatchObject(expected);
});

test.each(["", "apps/shop/"])("a rename in the code breaks a line that nobody touched, in %j", async (folder) => {
  const { commit, found } = branch(folder);
  const id = commit({ "src/main.ts": null, "src/start.ts": MAIN });
  commit({ "src/b.ts": "// later\n" });
  expect(await found()).toEqual([`red dead-path: src/main.ts → src/start.ts, in ${id}`]);
});

test("a staged rename is found before it is committed", async () => {
  const { git, report } = branch();
  git("mv", "src/main.ts", "src/start.ts");
  expect((await report("HEAD")).findings).toMatchObject([
    { severity: "red", message: "src/main.ts was renamed to src/start.ts in a change that is not committed yet" },
  ]);
});

test("a removed script is traced to the manifest", async () => {
  const { dir, found } = branch();
  write(dir, { "package.json": manifest({ compile: "tsc" }) });
  expect(await found()).toEqual(["red missing-script: package.json was changed in a change that is not committed yet"]);
});

test("one more mention of an old fault is new, and its line comes first", async () => {
  const { commit, report } = branch();
  const id = commit({ "CLAUDE.md": `${RULES}\nBefore a release, run \`npm run gone\`.\n` });
  const [finding] = (await report()).findings;
  expect(finding.cause).toBe(`CLAUDE.md:9 was written in ${id}`);
  expect(finding.receipts[0].line).toBe(9);
});

test("a change cannot switch off the check that it fails", async () => {
  const { commit, found } = branch();
  const config = JSON.stringify({ levels: { "missing-script": "off" }, exclude: ["CLAUDE.md"] });
  const id = commit({ "pilecheck.config.json": config, "CLAUDE.md": `${RULES}\nRun \`npm run ship\`.\n` });
  expect(await found()).toEqual([`red missing-script: CLAUDE.md:9 was written in ${id}`]);
});

test("untracked files, and what main has done since, are no part of the change", async () => {
  const { commit, found, git, dir } = branch();
  git("checkout", "-q", "main");
  commit({ "CLAUDE.md": "# Rules\n" });
  git("checkout", "-q", "work");
  write(dir, { "CLAUDE.local.md": "Run `npm run mine`.\n" });
  expect(await found()).toEqual([]);
});

test("with --at the change ends at that commit", async () => {
  const { commit, found } = branch();
  const early = commit({ "src/b.ts": "// harmless\n" });
  commit({ "src/main.ts": null });
  expect(await found("main", { at: early })).toEqual([]);
  expect(await found()).toHaveLength(1);
});

test("a missing base is an error", async () => {
  const { report, git, commit } = branch();
  await expect(report("origin/main")).rejects.toThrow(/no commit "origin\/main".*fetch-depth: 0/);
  git("checkout", "-q", "--orphan", "apart");
  commit({ "other.txt": "" });
  await expect(report()).rejects.toThrow("shares no commit");
  const { dir, env } = sandbox({ "CLAUDE.md": RULES });
  await expect(auditSince({ dir, env }, "main")).rejects.toThrow("not a git repository");
});
