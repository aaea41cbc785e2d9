import { chmodSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { auditInputOf } from "../../src/audit/audit-folder.ts";
import { runAudit } from "../../src/audit/run-audit.ts";
import { MAX_FILE_BYTES } from "../../src/tree/tree.ts";
import { sandbox, write } from "../support/disk.ts";
import { brief, findingsOf, reportOf } from "../support/pile.ts";

/** Every project here has this file, whose finding shows that the rest was still audited. */
const REST = { ".claude/rules/rest.md": "See [a](a.md)." };
const FOUND = ["red dead-path: a.md"];

const stale = ({ findings }) => brief({ findings: findings.filter(({ kind }) => kind === "stale") });

test.each([
  ["links in a loop", { "CLAUDE.md": { link: "AGENTS.md" }, "AGENTS.md": { link: "CLAUDE.md" } }, /form a loop/],
  ["a file that is too large", { "CLAUDE.md": Buffer.alloc(MAX_FILE_BYTES + 1, "a") }, /larger than 16 MB/],
  ["UTF-32", { "CLAUDE.md": Buffer.from("\xff\xfe\0\0a\0\0\0", "latin1") }, /not text/],
  ["folders nested too deep", { [`${"a/".repeat(70)}CLAUDE.md`]: "Hello." }, /more than 64 folders deep/],
  ["an endless sentence", { "CLAUDE.md": `Edit ${"this ".repeat(700)}` }, /longer than 3000 characters/],
])("with %s the cause is named, and the rest is audited", async (_name, files, why) => {
  const report = await sandbox({ ...REST, ...files }).audit();
  expect(report.skipped.map((skipped) => skipped.why)).toContainEqual(expect.stringMatching(why));
  expect([report.status, stale(report)]).toEqual(["ok", FOUND]);
});

test("a folder that links to itself or to its parent is not walked for ever", async () => {
  const links = { ".claude/rules/self": { link: "." }, ".claude/rules/up": { link: "../.." } };
  // An import, because a Markdown link may also count from the linked folder, where what exists is unknown.
  const report = await sandbox({ "CLAUDE.md": "@gone.md", ...links }).audit();
  expect([report.files.length, stale(report)]).toEqual([1, ["red dead-import: gone.md"]]);
});

test("files that import each other are read once each", async () => {
  const report = await reportOf({ "CLAUDE.md": "@b.md\n@CLAUDE.md", "b.md": "@c.md", "c.md": "@b.md\n\n[a](a.md)" });
  expect(report.files.map(({ path }) => path)).toEqual(["CLAUDE.md", "b.md", "c.md"]);
  expect(stale(report)).toEqual(FOUND);
});

test.each([
  ["lists", Array.from({ length: 80 }, (_, depth) => `${"  ".repeat(depth)}- Item`).join("\n")],
  ["quotes", `${">".repeat(300)} Text.`],
])("what follows %s that are nested very deep is still read", async (_name, nested) => {
  expect(stale(await reportOf({ "CLAUDE.md": `${nested}\n\nSee [a](a.md).` }))).toEqual(FOUND);
});

test("past the limit of files, each further one is named", async () => {
  const notes = Array.from({ length: 20_000 }, (_, at) => [`memory-bank/${at + 10_000}.md`, ""]);
  const report = await reportOf({ ...REST, ...Object.fromEntries(notes) }, { code: false });
  expect(report.files).toHaveLength(20_000);
  expect(report.skipped).toContainEqual({ what: "memory-bank/29999.md", why: expect.stringContaining("20000 files") });
}, 200_000);

test("past the limit of bytes, each further file is named", async () => {
  const large = `<!-- ${"a few words to a line\n".repeat(500_000)} -->`;
  const notes = Object.fromEntries(["a", "b", "c"].map((name) => [`memory-bank/${name}.md`, large]));
  const report = await reportOf({ ...REST, ...notes }, { code: false });
  expect(report.files.map(({ path }) => path)).toEqual([...Object.keys(REST), "memory-bank/a.md", "memory-bank/b.md"]);
  expect(report.skipped).toContainEqual({ what: "memory-bank/c.md", why: expect.stringContaining("32 MB") });
}, 200_000);

test("a file that vanishes between the listing and the reading is no part of the pile", async () => {
  const { dir, env } = sandbox({ ...REST, "CLAUDE.md": "See [b](b.md)." });
  const input = await auditInputOf({ dir, env });
  const list = (folder) => input.tree.list(folder).finally(() => rmSync(join(dir, "CLAUDE.md"), { force: true }));
  const { report } = await runAudit({ ...input, tree: { ...input.tree, list } });
  expect([report.status, report.files.length, stale(report)]).toEqual(["ok", 1, FOUND]);
});

/** Permissions do not hold root back. */
async function asOrdinaryUser(work) {
  if (process.geteuid() !== 0) return work();
  process.seteuid(65_534);
  return work().finally(() => process.seteuid(0));
}

test("a folder or file that may not be read is named, and no path in it is called missing", async () => {
  const box = sandbox({ ...REST, "CLAUDE.md": "See [b](lib/b.md).", "lib/b.md": "", "GEMINI.md": "" });
  write(box.home, { ".claude/rules/mine.md": "" });
  const locked = [join(box.dir, "lib"), join(box.dir, "GEMINI.md"), join(box.home, ".claude/rules")];
  // The tests' scratch folders are private, and `npm test` puts one more around them.
  for (let folder = box.root; /^(?:sandbox|pc)-/.test(basename(folder)); folder = dirname(folder)) {
    chmodSync(folder, 0o755);
  }
  // Loads the code that an audit imports late, which the other user may not be allowed to read.
  await box.audit();
  for (const path of locked) chmodSync(path, 0);
  const report = await asOrdinaryUser(box.audit);
  for (const path of locked) chmodSync(path, 0o700);
  const denied = report.skipped.filter(({ why }) => why === "permission to read it was denied");
  expect(denied.map(({ what }) => what)).toEqual(["GEMINI.md", "lib", "~/.claude/rules"]);
  expect(stale(report)).toEqual(FOUND);
});

test("a repository with no commit is audited without history", async () => {
  const box = sandbox(REST);
  box.git("init", "-q");
  const report = await box.audit();
  expect(report.skipped).toContainEqual({ what: "git history", why: "there is no commit yet" });
  expect(stale(report)).toEqual(FOUND);
});

test.each(["HEAD", "HEAD~", "HEAD~^{tree}"])(
  "a repository that has lost the object %s is still audited",
  async (object) => {
    const box = sandbox({ ...REST, "CLAUDE.md": "Edit `src/old.ts`.", "src/old.ts": "one\ntwo\nthree\n" });
    box.commit();
    box.commit({ "src/old.ts": null, "src/new.ts": "one\ntwo\nthree\nfour\n" });
    const id = box.git("rev-parse", object);
    write(box.dir, { [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });
    const report = await box.audit();
    expect(stale(report)).toEqual([...FOUND, "yellow dead-path: src/old.ts"]);
    expect(report.skipped.map(({ what }) => what)).toContainEqual(expect.stringContaining("history"));
  },
);

test("a deletion is still proved when the deleted file's content is lost", async () => {
  const box = sandbox({ "CLAUDE.md": "Edit `src/old.ts`.", "src/old.ts": "one\ntwo\nthree\n" });
  box.commit();
  box.commit({ "src/old.ts": null, "src/new.ts": "one\ntwo\nthree\nfour\n" });
  const id = box.git("rev-parse", "HEAD~:src/old.ts");
  write(box.dir, { [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });
  expect(stale(await box.audit())).toEqual(["red dead-path: src/old.ts"]);
});

const configured = (settings) => ({ "pilecheck.config.json": JSON.stringify(settings) });

test("a glob that would take very long to match is refused", async () => {
  await expect(reportOf({ ...REST, ...configured({ exclude: ["*a*a*a*a*a*a*b"] }) })).rejects.toThrow("too intricate");
});

test.each(["vendor", "others"])("an excluded %s folder feeds no check across files", async (folder) => {
  const files = { "CLAUDE.md": "Use Redis.", [`${folder}/x/CLAUDE.md`]: "Never use Redis." };
  const include = [`${folder}/**`];
  expect(await findingsOf({ ...files, ...configured({ include }) })).toHaveLength(1);
  const report = await reportOf({ ...files, ...configured({ include, exclude: include }) });
  expect([report.findings, report.files.map(({ path }) => path)]).toEqual([[], ["CLAUDE.md"]]);
});

test("a setting names the same file with either kind of slash", async () => {
  const files = { "notes/a.md": "See [a](x.md).", "notes/b.md": "See [b](y.md)." };
  const [slashes, backslashes] = await Promise.all(
    ["/", "\\"].map((slash) =>
      reportOf({ ...files, ...configured({ include: [`notes${slash}*.md`], exclude: [`notes${slash}a.md`] }) }),
    ),
  );
  expect(slashes.findings.map(({ receipts }) => receipts[0].file)).toEqual(["notes/b.md"]);
  expect(backslashes.findings).toEqual(slashes.findings);
});

test.each(["", "---", "---\n", "---\n---", "---\r\n---\r\n", "---\n:\n---"])(
  "a file of only %j is clean",
  async (text) => {
    const report = await reportOf({ "CLAUDE.md": text, ".claude/rules/a.md": text });
    expect([report.status, report.files.length, report.findings]).toEqual(["ok", 2, []]);
  },
);
