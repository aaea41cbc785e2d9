import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { devNull } from "node:os";
import { codeOf } from "../errors.ts";

/** Runs git in one folder. Output that was handed to `onOutput` as it came is not returned. */
export type Git = (args: readonly string[], input?: string, onOutput?: (chunk: Buffer) => void) => Promise<Buffer>;

interface RunOptions {
  input?: string | undefined;
  env?: NodeJS.ProcessEnv;
  onOutput?: Parameters<Git>[2];
}

export class GitError extends Error {
  override name = "GitError";
}

// A repository's own configuration can name programs for git to run. These switch each of them off.
const SAFE_SETTINGS = [
  "core.fsmonitor=false",
  "log.showSignature=false",
  "protocol.allow=never",
  `core.hooksPath=${devNull}`,
];

const SAFE_ENVIRONMENT = {
  GIT_OPTIONAL_LOCKS: "0",
  GIT_LITERAL_PATHSPECS: "1",
  // Unlike protocol.allow, this also overrules a repository's protocol.<name>.allow.
  GIT_ALLOW_PROTOCOL: "",
  GIT_NO_LAZY_FETCH: "1",
  GIT_TERMINAL_PROMPT: "0",
  // A write for each commit would fill the pipe early, and git would wait for as long as the audit is busy.
  GIT_FLUSH: "0",
  LC_ALL: "C",
};

const NO_DIFF_PROGRAMS = ["--no-ext-diff", "--no-textconv"];

/** The only commands that run, each with its guards. `status` and `diff` would run the repository's filters. */
const COMMANDS: Record<string, string[]> = {
  "cat-file": [],
  config: ["--get-all"],
  "diff-tree": NO_DIFF_PROGRAMS,
  "fast-import": [],
  grep: ["--no-textconv"],
  init: [],
  log: NO_DIFF_PROGRAMS,
  "ls-files": [],
  "ls-tree": [],
  "merge-base": [],
  "read-tree": [],
  "rev-list": [],
  "rev-parse": [],
  "symbolic-ref": [],
  var: [],
};

/** A git hook exports variables that would point git at the hook's own repository. */
function withoutRepositoryVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = /^GIT_(?:CEILING_DIRECTORIES|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM)|EXEC_PATH)$/;
  return Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith("GIT_") || kept.test(name)));
}

/** The one function that starts git. Put `--end-of-options` before any revision or path that came from outside. */
export function startGit(
  cwd: string,
  [command = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
): ChildProcessWithoutNullStreams {
  const guards = COMMANDS[command];
  if (!guards) throw new GitError(`git ${command} is not safe to run in an untrusted repository`);
  const settings = SAFE_SETTINGS.flatMap((setting) => ["-c", setting]);
  // -C and not cwd, because Windows looks for the program in the working folder first.
  return spawn("git", ["-C", cwd, "--no-pager", ...settings, command, ...guards, ...args], {
    env: { ...withoutRepositoryVariables(env), ...SAFE_ENVIRONMENT },
    windowsHide: true,
  });
}

export function runGit(
  cwd: string,
  args: readonly string[],
  { input = "", env = process.env, onOutput }: RunOptions = {},
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = startGit(cwd, args, env);
    const output: Buffer[] = [];
    let complaint = "";
    child.stdout.on("data", onOutput ?? ((chunk: Buffer) => output.push(chunk)));
    child.stderr.on("data", (chunk: Buffer) => {
      complaint += chunk.toString();
    });
    child.on("error", (error) =>
      reject(new GitError(codeOf(error) === "ENOENT" ? "git is not on PATH" : error.message)),
    );
    child.on("close", (status) => {
      if (status === 0) return resolve(Buffer.concat(output));
      const reason = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? `git ${args[0]} ended with status ${status}`;
      reject(new GitError(reason));
    });
    // Git may exit before it has read its input, and its status then says why.
    child.stdin.on("error", () => undefined);
    child.stdin.end(input);
  });
}

export async function gitLines(git: Git, args: readonly string[]): Promise<string[]> {
  return (await git(args)).toString().split("\n").slice(0, -1);
}
