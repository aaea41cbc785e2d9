import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { codeOf } from "@pilecheck/core/errors";
import type { Instruments } from "@pilecheck/core/evidence/instruments";
import { pathFrom } from "@pilecheck/core/pile/machine";

const PROBE_TIMEOUT_MS = 3000;
const COMMAND_LIMITS = { timeout: 30_000, maxBuffer: 64_000_000, windowsHide: true };

/** Package runners put the project's own programs on the PATH, and none of those may stand in for the user's. */
function withoutProjectPrograms(env: NodeJS.ProcessEnv, project: string): NodeJS.ProcessEnv {
  const isOutside = (folder: string): boolean => isAbsolute(folder) && pathFrom(project, folder) === undefined;
  return Object.fromEntries(
    Object.entries(env).map(([name, value = ""]) => [
      name,
      /^path$/i.test(name) ? value.split(delimiter).filter(isOutside).join(delimiter) : value,
    ]),
  );
}

export function systemInstruments(env: NodeJS.ProcessEnv, project: string): Instruments {
  return {
    async run([program = "", ...args], input = "") {
      const cwd = await mkdtemp(join(tmpdir(), "pilecheck-"));
      try {
        return await new Promise((resolve, reject) => {
          const options = { ...COMMAND_LIMITS, cwd, env: withoutProjectPrograms(env, project) };
          const child = execFile(program, args, options, (error, stdout, stderr) => {
            if (!error) return resolve({ stdout, stderr });
            const cause =
              codeOf(error) === "ENOENT"
                ? "is not on PATH"
                : error.killed
                  ? "took too long"
                  : `ended with ${error.code}`;
            reject(new Error(`${program} ${cause}`));
          });
          child.stdin?.on("error", () => undefined).end(input);
        });
      } finally {
        await rm(cwd, { recursive: true, force: true });
      }
    },
    exists: async (path) => statSync(path, { throwIfNoEntry: false }) !== undefined,
    async status(url) {
      const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
      await response.body?.cancel();
      return response.status;
    },
    connect: (host, port) =>
      new Promise((resolve, reject) => {
        const socket = connect({ host, port, timeout: PROBE_TIMEOUT_MS }, () => {
          socket.destroy();
          resolve();
        });
        socket.on("timeout", () => socket.destroy(new Error("no answer came in time"))).on("error", reject);
      }),
  };
}
