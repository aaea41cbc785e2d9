import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { auditFolder } from "../../src/audit/audit-folder.ts";

/** Writes a file map. Null deletes. */
export function write(dir, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path, { recursive: true });
    else if (typeof content.link === "string") symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
}

/** A project and a home folder side by side, with nothing above them in reach. */
export function sandbox(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "sandbox-")));
  const [dir, home] = [join(root, "project"), join(root, "home")];
  for (const folder of [dir, home]) mkdirSync(folder);
  write(dir, files);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    PILECHECK_SYSTEM_ROOT: root,
    GIT_CEILING_DIRECTORIES: root,
    GIT_CONFIG_NOSYSTEM: "1",
  };
  const run = (args, more = {}) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.test", ...args], {
      cwd: dir,
      env: { ...env, ...more },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  const git = (...args) => run(args);

  function commit(changes = {}, day = "2026-03-01") {
    write(dir, changes);
    git("init", "-q", "-b", "main");
    git("add", "-A");
    const date = `${day}T12:00:00Z`;
    run(["commit", "-q", "--allow-empty", "-m", "Change"], { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date });
    return git("rev-parse", "HEAD");
  }

  const audit = async (options = {}) => (await auditFolder({ dir, env, ...options })).report;
  return { root, dir, home, env, git, commit, audit };
}
