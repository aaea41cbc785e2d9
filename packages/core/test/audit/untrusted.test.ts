import { execFileSync } from "node:child_process";
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runGit } from "../../src/git/run-git.ts";
import { renderJson } from "../../src/report/json.ts";
import { renderScorecard } from "../../src/report/scorecard.ts";
import { sandbox, write } from "../support/disk.ts";
import { brief, reportOf } from "../support/pile.ts";

const paths = ({ files }) => files.map(({ path }) => path);

function tripwire(box) {
  const [script, sprung] = [join(box.root, "trip.sh"), join(box.root, "sprung")];
  write(box.root, { "trip.sh": `#!/bin/sh\ntouch '${sprung}'\n` });
  chmodSync(script, 0o755);
  return { script, isSprung: () => existsSync(sprung) };
}

test("no program that the pile or the git configuration names is run", async () => {
  const box = sandbox({ ".gitattributes": "* diff=x filter=x", "src/old.ts": "one\ntwo\nthree\nfour\n" });
  const { script, isSprung } = tripwire(box);
  box.commit({ "CLAUDE.local.md": `Run \`${script}\`. Edit \`src/old.ts\`.` });
  box.commit({ "src/old.ts": null, "src/new.ts": "one\ntwo\nthree\nfour\n5\n" });
  const keys = ["core.fsmonitor", "core.pager", "diff.external", "diff.x.textconv", "filter.x.clean", "gpg.program"];
  for (const key of keys) box.git("config", key, script);
  box.git("config", "log.showSignature", "true");

  for (const at of [undefined, "HEAD"]) expect(brief(await box.audit({ at }))).toEqual(["red dead-path: src/old.ts"]);
  await runGit(box.dir, ["log", "-p"], { env: box.env });
  await runGit(box.dir, ["ls-files"], { env: box.env });
  expect(isSprung()).toBe(false);
  box.git("status");
  expect(isSprung()).toBe(true);
});

test("a missing object is not fetched from the repository's remote", async () => {
  const box = sandbox({ "CLAUDE.md": "Hello." });
  const { script, isSprung } = tripwire(box);
  box.commit();
  const blob = box.git("rev-parse", "HEAD:CLAUDE.md");
  write(box.dir, { [`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`]: null });
  const settings = {
    "remote.origin.url": `ext::${script}`,
    "remote.origin.promisor": "true",
    "protocol.ext.allow": "always",
  };
  for (const [key, value] of Object.entries(settings)) box.git("config", key, value);

  expect((await box.audit({ at: "HEAD" })).skipped).toContainEqual({
    what: "CLAUDE.md",
    why: "its content is missing from this clone",
  });
  expect(isSprung()).toBe(false);
  expect(() => box.git("cat-file", "-p", blob)).toThrow();
  expect(isSprung()).toBe(true);
});

test.each(["status", "diff"])("git %s is refused", async (command) => {
  await expect(runGit(sandbox().dir, [command])).rejects.toThrow("not safe");
});

test("a revision is never taken for an option, nor a path for a pattern", async () => {
  const box = sandbox({ "a.md": "" });
  box.commit();
  await expect(box.audit({ at: "--output=written" })).rejects.toThrow("There is no commit");
  expect(box.git("status", "--short")).toBe("");
  expect(String(await runGit(box.dir, ["ls-files", "--", "*.md"], { env: box.env }))).toBe("");
});

test("imports, links, includes and settings that lead outside the project or into .git are not read", async () => {
  const box = sandbox();
  write(box.home, { "private.md": "Use Redis.", "notes/MEMORY.md": "Use Redis." });
  box.commit({
    "CLAUDE.md": `@../home/private.md\n@~/private.md\n@${box.home}/private.md\n@.git/note.md`,
    "AGENTS.md": { link: "../home/private.md" },
    ".claude/rules": { link: "../../home" },
    ".claude/settings.json": JSON.stringify({ autoMemoryDirectory: join(box.home, "notes") }),
    "pilecheck.config.json": JSON.stringify({
      include: ["../home/private.md", "../home/**", `${box.home}/private.md`, ".git/note.md"],
    }),
    ".git/note.md": "Use Redis.",
  });
  const report = await box.audit();
  expect(paths(report)).toEqual(["CLAUDE.md"]);
  expect(report.findings).toEqual([]);
  expect(report.skipped.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["AGENTS.md", ".git/note.md", "~/private.md, which CLAUDE.md imports"]),
  );
});

test("a file above the audited folder cannot import from outside its repository", async () => {
  const box = sandbox({ "CLAUDE.md": "@../home/private.md", "svc/a.ts": "" });
  write(box.home, { "private.md": "Use Redis." });
  box.commit();
  expect(paths(await box.audit({ dir: join(box.dir, "svc") }))).toEqual([join(box.dir, "CLAUDE.md")]);
});

test("an imported or linked secrets file counts for its size only", async () => {
  const secret = "Use Redis.\nNever use Redis.";
  const report = await reportOf({
    "CLAUDE.md": "@.env",
    ".env": secret,
    "GEMINI.md": { link: "secrets.txt" },
    "secrets.txt": secret,
  });
  expect(report.files.filter(({ bytes }) => bytes === secret.length).map(({ path, claims }) => [path, claims])).toEqual(
    [
      [".env", 0],
      ["secrets.txt", 0],
    ],
  );
});

test("a pipe named like a pile file is skipped, not opened", async () => {
  const box = sandbox({ "AGENTS.md": "Use Redis." });
  execFileSync("mkfifo", [join(box.dir, "CLAUDE.md")]);
  const report = await box.audit();
  expect(report.skipped).toContainEqual({ what: "CLAUDE.md", why: "it is not a regular file" });
  expect(paths(report)).toEqual(["AGENTS.md"]);
});

test("control characters and workflow commands are shown, not obeyed", async () => {
  const report = await reportOf({ "::error::x/CLAUDE.md": "\u001b[2J\u009b\u202e ##[error] See [a](a.md)." });
  const [scorecard, json] = [renderScorecard({ report }, { color: false }), renderJson(report)];
  expect(scorecard).toContain("\\u001b[2J\\u009b\\u202e");
  for (const text of [scorecard, json]) expect(text).not.toMatch(/[^\P{Cc}\n]|\u202e|##\[|^\s*::/mu);
  expect(JSON.parse(json)).toEqual(report);
});
