import { execFileSync } from "node:child_process";
import type { Scratch } from "./scratch.ts";

export interface TestRepository {
  path: string;
  git(...args: string[]): string;
  /** Writes the files, commits all that changed at that time, and returns the commit. */
  commit(time: string, files?: Record<string, string>): string;
}

export function createRepository(scratch: Scratch, name = "shop"): TestRepository {
  const path = scratch.folder(name);
  const run = (args: string[], time?: string): string =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], {
      cwd: path,
      env: { ...scratch.env, GIT_AUTHOR_DATE: time, GIT_COMMITTER_DATE: time },
      encoding: "utf8",
      stdio: "pipe",
    }).trim();
  run(["init", "--initial-branch=main"]);
  return {
    path,
    git: (...args) => run(args),
    commit(time, files) {
      scratch.folder(name, files);
      run(["add", "--all"]);
      run(["commit", "--allow-empty", "--message", time], time);
      return run(["rev-parse", "HEAD"]);
    },
  };
}
