import { type ExecFileException, execFile } from "node:child_process";
import { statSync } from "node:fs";
import { connect } from "node:net";
import { delimiter, isAbsolute } from "node:path";
import { codeOf } from "@pilecheck/core/errors";
import type { Instruments } from "@pilecheck/core/evidence/instruments";
import { pathFrom } from "@pilecheck/core/pile/machine";
import { inEmptyFolder } from "./empty-folder.ts";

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

function causeOf(error: ExecFileException): string {
  if (codeOf(error) === "ENOENT") return "is not on PATH";
  return error.killed ? "took too long" : `ended with ${error.code}`;
}

function run(
  [program = "", ...args]: readonly string[],
  input: string,
  cwd: string,
  env: NodeJS.ProcessEnv,
): ReturnType<Instruments["run"]> {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { ...COMMAND_LIMITS, cwd, env }, (error, stdout, stderr) => {
      if (error) reject(new Error(`${program} ${causeOf(error)}`));
      else resolve({ stdout, stderr });
    });
    child.stdin?.on("error", () => undefined).end(input);
  });
}

export function systemInstruments(env: NodeJS.ProcessEnv, project: string): Instruments {
  return {
    run: (command, input = "") =>
      inEmptyFolder((cwd) => run(command, input, cwd, withoutProjectPrograms(env, project))),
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
