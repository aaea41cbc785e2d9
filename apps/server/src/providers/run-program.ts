import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { codeOf } from "@pilecheck/core/errors";
import { ModelError } from "@pilecheck/core/model/model";
import { inEmptyFolder } from "./empty-folder.ts";

export interface ProgramRun {
  words: readonly string[];
  input: string;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
}

export interface ProgramOutput {
  stdout: string;
  /** Why it did not end well, if it did not. */
  failure: string | undefined;
}

const MAX_OUTPUT_LENGTH = 4_000_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const IS_WINDOWS = process.platform === "win32";

const running = new Set<ChildProcess>();

function endTree({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

function endAll(): void {
  for (const child of running) endTree(child);
}

/** A program in its own process group does not get the terminal's Ctrl-C, so it is passed on. */
function onSignal(signal: NodeJS.Signals): void {
  endAll();
  process.off(signal, onSignal);
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}

function watch(child: ChildProcess): () => void {
  const listen = (method: "prependListener" | "off"): void => {
    process[method]("exit", endAll);
    for (const signal of SIGNALS) process[method](signal, onSignal);
  };
  if (running.add(child).size === 1) listen("prependListener");
  return () => {
    if (running.delete(child) && running.size === 0) listen("off");
  };
}

function runIn(
  cwd: string,
  { words: [program = "", ...args], input, env, signal }: ProgramRun,
): Promise<ProgramOutput> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(program, args, { cwd, env: { ...env, PWD: cwd }, detached: !IS_WINDOWS, windowsHide: true });
    const unwatch = watch(child);
    let [stdout, stderr] = ["", ""];
    const giveUp = (error: unknown): void => {
      endTree(child);
      unwatch();
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
      reject(error);
    };
    signal.addEventListener("abort", () => giveUp(signal.reason));
    child.on("error", (error) => {
      const cause =
        codeOf(error) === "ENOENT" ? "is not installed, or not on PATH" : `cannot be run (${codeOf(error)})`;
      giveUp(new ModelError("final", `${program} ${cause}`));
    });
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      stdout += text;
      if (stdout.length > MAX_OUTPUT_LENGTH) giveUp(new ModelError("failed", "it printed without end"));
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-MAX_OUTPUT_LENGTH);
    });
    // Whatever it left running would hold its output open.
    child.on("exit", () => endTree(child));
    child.on("close", (status, ending) => {
      unwatch();
      const complaint = stderr.trim().split("\n").at(-1);
      const failure = `it ended with ${ending ?? `status ${status}`}${complaint ? `: ${complaint}` : ""}`;
      resolve({ stdout, failure: status === 0 ? undefined : failure });
    });
    // It may exit without reading, and its status then says why.
    child.stdin.on("error", () => undefined).end(input);
  });
}

/** Without a shell, in an empty folder. The signal ends the program and all that it started. */
export function runProgram(run: ProgramRun): Promise<ProgramOutput> {
  return inEmptyFolder((folder) => runIn(folder, run));
}
