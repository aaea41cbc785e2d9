import { spawnSync } from "node:child_process";
import { loadavg } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { ROOT } from "../scripts/lib/paths.mjs";
import { EVERYTHING, makeReady } from "../scripts/lib/ready.mjs";
import { announce, main, StepError } from "../scripts/lib/steps.mjs";

const USAGE = 'Usage: npm run bench -- [--repository DIR]… [--peer "COMMAND"]… [BENCHMARK]…';

function readArguments() {
  const many = /** @type {const} */ ({ type: "string", multiple: true });
  try {
    return parseArgs({ options: { repository: many, peer: many }, allowPositionals: true });
  } catch (error) {
    throw new StepError(`${error instanceof Error ? error.message : error}\n${USAGE}`);
  }
}

await main(async () => {
  const { values, positionals } = readArguments();
  const repositories = values.repository?.map((dir) => resolve(process.env.INIT_CWD ?? "", dir)) ?? [ROOT];
  /** The arguments of each run of each benchmark. */
  const runs = {
    audit: repositories.map((repository) => [repository, ...(values.peer ?? [])]),
    scaling: [[]],
    page: repositories.map((repository) => [repository]),
    backfill: repositories.map((repository) => [repository]),
    "many-findings": [[]],
    repetitive: [[]],
  };
  const unknown = positionals.find((name) => !Object.hasOwn(runs, name));
  if (unknown) throw new StepError(`there is no benchmark "${unknown}". Choose from ${Object.keys(runs).join(", ")}.`);
  if (process.platform !== "linux") throw new StepError("the benchmarks read /proc, and so need Linux.");
  await makeReady(EVERYTHING);

  const failed = new Set();
  for (const [name, argumentLists] of Object.entries(runs)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const script = fileURLToPath(new URL(`./${name}.mjs`, import.meta.url));
    for (const args of argumentLists) {
      announce(`${[name, ...args.slice(0, 1)].join(" ")}, at a load average of ${loadavg()[0]?.toFixed(1)}`);
      if (spawnSync(process.execPath, [script, ...args], { stdio: "inherit" }).status !== 0) failed.add(name);
    }
  }
  if (failed.size > 0) throw new StepError(`a target was missed, or a benchmark broke: ${[...failed].join(", ")}.`);
});
