import { spawn } from "node:child_process";
import { ROOT } from "./paths.mjs";

/** A failure whose message says all that the user needs. */
export class StepError extends Error {}

/**
 * Progress goes to stderr, so that stdout can be piped.
 * @param {string} message
 * @returns {void}
 */
export function announce(message) {
  process.stderr.write(`pilecheck: ${message}\n`);
}

/**
 * Runs a program with no input, so that it cannot prompt. With `quiet`, its output is returned instead of shown.
 * @param {string[]} command
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv, quiet?: boolean }} [options]
 * @returns {Promise<{ ok: boolean, output: string }>}
 */
export function run([program = "", ...args], { cwd = ROOT, env = process.env, quiet = false } = {}) {
  return new Promise((resolve) => {
    const shown = quiet ? "pipe" : "inherit";
    const child = spawn(program, args, { cwd, env, stdio: ["ignore", shown, shown] });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding("utf8").on("data", (text) => {
        output += text;
      });
    }
    child.on("error", (error) => resolve({ ok: false, output: error.message }));
    child.on("close", (code) => resolve({ ok: code === 0, output }));
  });
}

/**
 * Runs a program quietly, and shows its output only if it fails.
 * @param {string[]} command
 * @param {string} failure
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 * @returns {Promise<void>}
 */
export async function runOrFail(command, failure, options = {}) {
  const { ok, output } = await run(command, { ...options, quiet: true });
  if (ok) return;
  process.stderr.write(`${output.trimEnd()}\n`);
  throw new StepError(failure);
}

/**
 * Runs a script's work. An expected failure is one line and exit 2.
 * @param {() => Promise<unknown>} work
 * @returns {Promise<void>}
 */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    announce(error.message);
    process.exitCode = 2;
  }
}
