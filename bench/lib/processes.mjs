import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { CLI } from "../../scripts/lib/served.mjs";
import { cpuSeconds, percentile } from "./cpu.mjs";

/** @typedef {{ command: string, cwd: string, env: NodeJS.ProcessEnv }} Job A shell command, and where it runs. */
/** @typedef {{ wall: number, cpu: number, megabytes: number, output: string }} Cost Times are in seconds. */

/** @type {(word: string) => string} */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

export const BARE_NODE = `${quoted(process.execPath)} -e 0`;
export const AUDIT = `${quoted(process.execPath)} ${quoted(CLI)} audit --json`;

/**
 * No more than a program needs. One variable such as NODE_EXTRA_CA_CERTS can triple the cost of starting Node.
 * @param {import("../../scripts/lib/sandbox.mjs").Sandbox} sandbox
 * @returns {NodeJS.ProcessEnv}
 */
export function clearedEnv({ env: { PATH, HOME, PILECHECK_HOME, PILECHECK_SYSTEM_ROOT } }) {
  return { PATH, HOME, PILECHECK_HOME, PILECHECK_SYSTEM_ROOT, NO_UPDATE_NOTIFIER: "1" };
}

/** @type {(pid: number | undefined) => number} */
function peakMegabytes(pid) {
  try {
    return (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) * 1024) / 1e6;
  } catch {
    return 0;
  }
}

/** @type {(job: Job, watchesMemory: boolean) => Promise<Cost>} */
async function runOnce({ command, cwd, env }, watchesMemory) {
  const [cpuBefore, start] = [cpuSeconds(process.pid).children, performance.now()];
  const child = spawn("sh", ["-c", `exec ${command}`], { cwd, env, stdio: ["ignore", "pipe", "pipe"] });
  let [megabytes, output, complaint] = [0, "", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  child.stderr.setEncoding("utf8").on("data", (text) => {
    complaint += text;
  });
  const look = () => {
    megabytes = Math.max(megabytes, peakMegabytes(child.pid));
  };
  const watch = watchesMemory ? setInterval(look, 1) : undefined;
  const [status] = await once(child, "close");
  const wall = (performance.now() - start) / 1000;
  clearInterval(watch);
  // A linter fails when it has findings, but one that fails and prints nothing has not done the work.
  if (status !== 0 && output === "") throw new Error(`${command} ended with status ${status}:\n${complaint}`);
  return { wall, cpu: cpuSeconds(process.pid).children - cpuBefore, megabytes, output };
}

/**
 * The median times of whole processes. The jobs take turns, so that a busy moment falls on all of them alike.
 * A first round, which is not timed, warms the disk's cache and gives the memory.
 * @param {Job[]} jobs
 * @param {number} rounds
 * @returns {Promise<Cost[]>}
 */
export async function sideBySide(jobs, rounds) {
  const rows = [];
  for (const job of jobs) rows.push({ job, first: await runOnce(job, true), timed: /** @type {Cost[]} */ ([]) });
  for (let round = 0; round < rounds; round += 1)
    for (const { job, timed } of rows) timed.push(await runOnce(job, false));
  return rows.map(({ first, timed }) => {
    /** @type {(key: "wall" | "cpu") => number} */
    const median = (key) =>
      percentile(
        timed.map((cost) => cost[key]),
        0.5,
      );
    return { ...first, wall: median("wall"), cpu: median("cpu") };
  });
}
