import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

/**
 * @typedef {object} Served
 * @property {string} link
 * @property {number} pid
 * @property {(path: string, body?: object) => Promise<string>} send A POST if there is a body.
 * @property {(path: string) => Promise<{ id: string, lastRun: { id: string } }>} addProject
 * @property {(runId: string) => Promise<void>} runEnded
 * @property {(projectId: string) => Promise<void>} backfillEnded For a project whose last commit has a pile.
 * @property {() => Promise<void>} stop
 */

/**
 * Starts the built program on a free port, for benchmarks and screenshots.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<Served>}
 */
export async function serve(args, env) {
  const child = spawn(process.execPath, [CLI, "serve", ...args, "--port", "0", "--no-open"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  let link = "";
  for await (const line of createInterface(child.stdout)) {
    link = /http:\S+#token=\S+/.exec(line)?.[0] ?? "";
    if (link) break;
  }
  if (!link) throw new Error("pilecheck printed no link. Has it been built?");
  child.stdout.resume();
  const { origin, hash } = new URL(link);
  const headers = { authorization: `Bearer ${hash.slice("#token=".length)}`, "content-type": "application/json" };

  /** @type {Served["send"]} */
  async function send(path, body) {
    const response = await fetch(`${origin}/api${path}`, {
      headers,
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.text();
  }

  return {
    link,
    pid: child.pid ?? 0,
    send,
    addProject: async (path) => JSON.parse(await send("/projects", { path })),
    async runEnded(runId) {
      for (; ; await sleep(100)) {
        const { status, error } = JSON.parse(await send(`/runs/${runId}`));
        if (error) throw new Error(error);
        if (status !== "running") return;
      }
    },
    async backfillEnded(projectId) {
      for (; ; await sleep(250)) {
        const { weeks, backfill } = JSON.parse(await send(`/ui/projects/${projectId}/series?origin=git`));
        if (weeks.length > 0 && !backfill) return;
      }
    },
    async stop() {
      child.kill("SIGINT");
      await closed;
    },
  };
}
