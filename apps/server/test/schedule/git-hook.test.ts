import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { installGitHook, uninstallGitHook } from "../../src/schedule/git-hook.ts";
import { createScratch } from "../support/scratch.ts";

function createRepository() {
  const { env, folder, root } = createScratch();
  // It stands for pilecheck, and ends only when the test lets it.
  const script = `for i in $(seq 400); do [ -e '${root}/go' ] && break; sleep 0.05; done; echo "$*" >> '${root}/ran'; exit 1`;
  const launch = { words: ["/bin/sh", join(folder("it's here", { cli: script }), "cli")], dataFolder: root, path: "" };
  const dir = folder("shop");
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], { cwd: dir, env });
  git("init", "-q");
  const read = (name) => readFileSync(join(root, name), "utf8");
  return { env, root, dir, launch, git, read, hook: join(dir, ".git/hooks/post-commit") };
}

test.each([
  [
    "a shell hook, under its own name",
    '#!/usr/bin/env bash\nwords=("$(basename "$0")"); echo "$words" >> ../earlier; exit 3\n',
  ],
  [
    "a hook in another language",
    '#!/usr/bin/env node\nrequire("fs").appendFileSync("../earlier", "post-commit\\n");\n',
  ],
])("a commit waits for nothing, and still runs %s", async (_, earlier) => {
  const { env, root, dir, launch, git, read, hook } = createRepository();
  writeFileSync(hook, earlier, { mode: 0o755 });
  await installGitHook(dir, env, launch);
  await installGitHook(dir, env, launch);
  git("commit", "--allow-empty", "-m", "One");
  expect([read("earlier"), existsSync(join(root, "ran"))]).toEqual(["post-commit\n", false]);
  writeFileSync(join(root, "go"), "");
  await vi.waitFor(() => expect(read("ran")).toBe("run --after-commit\n"), 10_000);
  await uninstallGitHook(dir, env);
  expect([await uninstallGitHook(dir, env), readFileSync(hook, "utf8")]).toEqual([undefined, earlier]);
});

test("a commit succeeds when pilecheck is gone, and a worktree shares the hook", async () => {
  const { env, root, dir, launch, git, hook } = createRepository();
  git("commit", "--allow-empty", "-m", "One");
  git("worktree", "add", "-q", "../side");
  expect(await installGitHook(join(root, "side"), env, { ...launch, words: [join(root, "gone")] })).toBe(hook);
  expect(String(git("commit", "--allow-empty", "-m", "Two"))).toContain("Two");
  await uninstallGitHook(dir, env);
  expect(existsSync(hook)).toBe(false);
});

test("a hook manager's folder is left alone, and a folder outside git is refused", async () => {
  const { env, dir, launch, git, hook } = createRepository();
  git("config", "core.hooksPath", ".husky/_");
  await expect(installGitHook(dir, env, launch)).rejects.toThrow(/\.husky.*Add this line.*--after-commit/);
  await expect(installGitHook(env.HOME, env, launch)).rejects.toThrow(/Name a folder of a git repository/);
  expect([existsSync(hook), existsSync(join(dir, ".husky"))]).toEqual([false, false]);
});
