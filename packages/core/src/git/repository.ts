import { basename, dirname, resolve } from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { type Git, gitLines, runGit } from "./run-git.ts";

export interface Repository {
  git: Git;
  /** The top of the work tree that holds the project. */
  root: string;
  /** The same, or for a linked worktree the checkout that it belongs to. */
  mainCheckout: string;
  shallow: boolean;
  /** Null before the first commit. */
  commit: string | null;
  branch: string | null;
}

export type RepositoryLookup = { repository: Repository } | { repository?: undefined; why: string };

const WHY_NOT: [RegExp, string][] = [
  [/not a git repository/, "this folder is not a git repository"],
  [/dubious ownership|unsafe repository/, "git refuses this folder, which another user owns (see safe.directory)"],
];

async function firstLine(git: Git, args: string[]): Promise<string | null> {
  return (await gitLines(git, args).catch(() => []))[0] ?? null;
}

export async function openRepository(dir: string, env: NodeJS.ProcessEnv): Promise<RepositoryLookup> {
  const git: Git = (args, input, onOutput) => runGit(dir, args, { input, env, onOutput });
  const questions = ["--show-toplevel", "--show-prefix", "--git-common-dir", "--is-shallow-repository"];
  // One process answers all. It leaves out the last two lines while HEAD names no commit.
  const head = ["--revs-only", "HEAD", "--abbrev-ref=loose", "HEAD"];
  try {
    const answers = await gitLines(git, ["rev-parse", ...questions, ...head]);
    const [top = "", prefix = "", common = "", shallow, commit = null, name] = answers;
    // core.worktree can point git at any folder of the machine.
    if (resolve(top, prefix) !== dir) return { why: "its git configuration puts the work tree somewhere else" };
    const root = resolve(top);
    const branch = name === "HEAD" ? null : (name ?? (await firstLine(git, ["symbolic-ref", "-q", "--short", "HEAD"])));
    const gitFolder = resolve(dir, common);
    const mainCheckout = basename(gitFolder) === ".git" ? dirname(gitFolder) : root;
    return { repository: { git, root, mainCheckout, shallow: shallow === "true", commit, branch } };
  } catch (error) {
    const reason = messageOf(error);
    return { why: WHY_NOT.find(([pattern]) => pattern.test(reason))?.[1] ?? reason };
  }
}

export async function resolveRevision(git: Git, revision: string): Promise<{ commit: string; date: Date }> {
  const row = await firstLine(git, ["log", "-1", "--format=%H %ct", "--end-of-options", `${revision}^{commit}`, "--"]);
  const [commit, seconds] = row?.split(" ") ?? [];
  if (!commit) throw new InputError(`There is no commit "${revision}" here. Name a branch, a tag or a commit's hash.`);
  return { commit, date: new Date(Number(seconds) * 1000) };
}
