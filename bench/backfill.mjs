// Usage: node bench/backfill.mjs REPOSITORY
// Compares the cost of 26 weeks with that of one audit, and each week's counts with `audit --at`. Linux only.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createSandbox } from "../scripts/lib/sandbox.mjs";
import { CLI, serve } from "../scripts/lib/served.mjs";
import { cpuSeconds, percentile } from "./lib/cpu.mjs";

const MAX_RATIO = 12;
const WEEK_MS = 7 * 86_400_000;

const repository = resolve(process.argv[2] ?? ".");
const sandbox = createSandbox();
const { PATH, HOME, PILECHECK_HOME, PILECHECK_SYSTEM_ROOT } = sandbox.env;
const env = { PATH, HOME, PILECHECK_HOME, PILECHECK_SYSTEM_ROOT };

/** @type {(...args: string[]) => string} */
const git = (...args) => execFileSync("git", ["-C", repository, ...args], { env, encoding: "utf8" }).trim();

/** @type {(...args: string[]) => { findings: { severity: string, shadow?: true }[] }} */
const audit = (...args) =>
  JSON.parse(
    execFileSync(process.execPath, [CLI, "audit", repository, "--json", ...args], {
      env,
      encoding: "utf8",
      maxBuffer: 1e9,
    }),
  );

function timeOneAudit() {
  const samples = Array.from({ length: 5 }, () => {
    const [cpu, wall] = [cpuSeconds(process.pid).children, performance.now()];
    audit();
    return { cpu: cpuSeconds(process.pid).children - cpu, wall: (performance.now() - wall) / 1000 };
  });
  return {
    cpu: percentile(
      samples.map(({ cpu }) => cpu),
      0.5,
    ),
    wall: percentile(
      samples.map(({ wall }) => wall),
      0.5,
    ),
  };
}

/**
 * Worked out apart from the server: by git's own --before, and by the command line.
 * @param {{ week: string, red: number, yellow: number }} point
 */
function agreesWithAuditAt({ week, red, yellow }) {
  const [year = 0, number = 0] = week.split("-W").map(Number);
  const end = Date.UTC(year, 0, 4 - ((new Date(Date.UTC(year, 0, 4)).getUTCDay() + 6) % 7)) + number * WEEK_MS;
  const commit = git("rev-list", "-1", "--first-parent", `--before=${new Date(end - 1000).toISOString()}`, "HEAD");
  const severities = audit("--at", commit).findings.flatMap(({ severity, shadow }) => (shadow ? [] : severity));
  const count = (/** @type {string} */ wanted) => severities.filter((severity) => severity === wanted).length;
  return { commit, agrees: count("red") === red && count("yellow") === yellow };
}

const one = timeOneAudit();
const server = await serve([sandbox.root], {
  ...env,
  NODE_OPTIONS: `--import=${new URL("./lib/shifted-clock.mjs", import.meta.url)}`,
  BENCH_CLOCK_SHIFT_MS: String(Number(git("log", "-1", "--format=%ct")) * 1000 - Date.now()),
});
try {
  const serverCpu = () => cpuSeconds(server.pid).own + cpuSeconds(server.pid).children;
  const [cpuBefore, start] = [serverCpu(), performance.now()];
  const project = await server.addProject(repository);
  await server.runEnded(project.lastRun.id);
  const [cpuAtRun, runEnd] = [serverCpu(), performance.now()];
  await server.backfillEnded(project.id);
  const wall = (performance.now() - runEnd) / 1000;
  // A child's time counts once it has ended, and the reader of blobs stays for a second.
  await sleep(1500);
  const cpu = serverCpu() - cpuAtRun;

  /** @type {(cpu: number, wall: number) => string} */
  const cost = (cpu, wall) => `${cpu.toFixed(2)} s CPU, ${wall.toFixed(2)} s wall`;
  console.log(`One audit   ${cost(one.cpu, one.wall)}`);
  console.log(`First run   ${cost(cpuAtRun - cpuBefore, (runEnd - start) / 1000)}`);
  console.log(`Backfill    ${cost(cpu, wall)}`);
  console.log(
    `Ratio       ${(cpu / one.cpu).toFixed(1)} by CPU, ${(wall / one.wall).toFixed(1)} by wall (at most ${MAX_RATIO})`,
  );

  /** @type {{ week: string, red: number, yellow: number }[]} */
  const points = JSON.parse(await server.send(`/projects/${project.id}/trend?origin=git`)).items;
  const weeks = points.map(agreesWithAuditAt);
  const agreeing = weeks.filter(({ agrees }) => agrees).length;
  const commits = new Set(weeks.map(({ commit }) => commit)).size;
  console.log(`Agreement   ${agreeing} of ${weeks.length} weeks (${commits} commits) equal audit --at`);
  if (cpu > MAX_RATIO * one.cpu || agreeing < weeks.length) process.exitCode = 1;
} finally {
  await server.stop();
  sandbox.remove();
}
