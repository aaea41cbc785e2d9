import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { claudeSlugs } from "../../src/pile/memory-folders.ts";
import { sandbox, write } from "../support/disk.ts";
import { brief } from "../support/pile.ts";

function renamed() {
  const box = sandbox({ "CLAUDE.md": "Start at `src/old.ts`.", "src/old.ts": "one" });
  const before = box.commit({}, "2026-03-01");
  box.commit({ "src/old.ts": null, "src/new.ts": "one" }, "2026-04-01");
  return { ...box, before };
}

const memoryOf = (dir) => `.claude/projects/${claudeSlugs(dir)[0]}/memory/MEMORY.md`;

function stateOf(root) {
  return readdirSync(root, { recursive: true })
    .sort()
    .map((name) => {
      const stats = lstatSync(join(root, name));
      return [name, stats.mode, stats.mtimeMs, stats.isFile() && readFileSync(join(root, name), "hex")];
    });
}

test("an audit leaves the project and the home folder byte for byte as they were", async () => {
  const box = renamed();
  write(box.home, { ".claude/CLAUDE.md": "Use Redis.", [memoryOf(box.dir)]: "Never use Redis." });
  write(box.dir, { "src/new.ts": "touched" });
  const before = stateOf(box.root);
  expect((await box.audit()).findings).toHaveLength(2);
  await box.audit({ at: "HEAD" });
  expect(stateOf(box.root)).toEqual(before);
});

test("a past commit is audited without its future or anything outside git", async () => {
  const box = renamed();
  write(box.home, { ".claude/CLAUDE.md": "Use Redis." });
  const report = await box.audit({ at: box.before });
  expect(report.findings).toEqual([]);
  expect(report.files.map(({ path }) => path)).toEqual(["CLAUDE.md"]);
});

test("a subfolder of a repository has its own paths, now and in a commit", async () => {
  const box = sandbox({ "svc/CLAUDE.md": "Start at `src/old.ts`.", "svc/src/old.ts": "one" });
  box.commit();
  box.commit({ "svc/src/old.ts": null, "svc/src/new.ts": "one" });
  for (const at of [undefined, "HEAD"]) {
    const { findings } = await box.audit({ dir: join(box.dir, "svc"), at });
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/^src\/old.ts was renamed to src\/new.ts/),
    ]);
  }
});

test("a worktree shares its main checkout's notes", async () => {
  const box = renamed();
  box.git("worktree", "add", "-q", ".worktrees/oak");
  write(box.home, { [memoryOf(box.dir)]: "Hello." });
  for (const dir of [box.dir, join(box.dir, ".worktrees/oak")]) {
    expect((await box.audit({ dir })).files.map(({ path }) => path)).toEqual(["CLAUDE.md", `~/${memoryOf(box.dir)}`]);
  }
});

test.each([
  ["no repository", (box) => write(box.dir, { ".git": null }), /not a git repository/],
  ["no git", (box) => Object.assign(box.env, { PATH: box.home }), /not on PATH/],
  ["a repository that git refuses", (box) => box.git("config", "core.repositoryformatversion", "9"), /repo version/],
  ["a shallow clone", (box) => write(box.dir, { ".git/shallow": `${box.git("rev-parse", "HEAD")}\n` }), /shallow/],
])("with %s it goes on, and says what it lacks", async (_name, spoil, why) => {
  const box = renamed();
  spoil(box);
  const report = await box.audit();
  expect(brief(report)).toEqual(["yellow dead-path: src/old.ts"]);
  expect(report.status).toBe("ok");
  expect(report.skipped).toContainEqual({
    what: expect.stringContaining("git history"),
    why: expect.stringMatching(why),
  });
});

test("a file that is not text is skipped, and the rest goes on", async () => {
  const report = await sandbox({
    "CLAUDE.md": new Uint8Array([1, 0, 2, 0, 0, 0, 9]),
    "AGENTS.md": "[a](a.md)",
  }).audit();
  expect(report.skipped).toContainEqual({ what: "CLAUDE.md", why: "it is not text" });
  expect(brief(report)).toEqual(["red dead-path: a.md"]);
});

test("added files and folders join the pile as notes", async () => {
  const box = sandbox({ "docs/a.md": "", "docs/b.png": "" });
  write(box.home, { "NOTES.md": "" });
  const { files } = await box.audit({ files: ["docs", "~/NOTES.md"] });
  expect(files.map(({ role, path }) => `${role} ${path}`)).toEqual(["note docs/a.md", "note ~/NOTES.md"]);
  await expect(box.audit({ files: ["none.md"] })).rejects.toThrow("none.md does not exist");
});

test("what did not run is null, not zero", async () => {
  expect((await renamed().audit({ code: false })).summary).toMatchObject({ stale: null, contradiction: 0 });
});

test("a missing folder and a file are errors", async () => {
  const box = renamed();
  await expect(box.audit({ dir: join(box.dir, "none") })).rejects.toThrow("does not exist");
  await expect(box.audit({ dir: join(box.dir, "CLAUDE.md") })).rejects.toThrow("is not a folder");
});

test("code that is tracked in an ignored folder keeps its names alive, and what is only built there does not", async () => {
  const box = sandbox({
    "CLAUDE.md": "- `TideTable`: levels\n- `BerthMap`: places\n- `FeeChart`: prices",
    "web/a.ts": "export class TideTable {}\nexport class BerthMap {}\nexport class FeeChart {}",
  });
  box.commit();
  box.commit({
    "web/a.ts": "",
    "web/lib/sea/tides.ts": "export class TideTable {}",
    "dist/a.js": "export class FeeChart {}",
  });
  box.commit({ ".gitignore": "lib/\ndist/\n", "web/lib/built.js": "export class BerthMap {}" });
  expect(brief(await box.audit())).toEqual(["red dead-symbol: BerthMap", "red dead-symbol: FeeChart"]);
});
