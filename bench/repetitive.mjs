// Audits long, repetitive texts at two lengths, and fails if the cost of one grows much faster than its length.
// Run `npm run build` first. Arguments narrow it to the shapes of those names.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SHAPES } from "./repetitive/shapes.mjs";

const LENGTHS = [20_000, 100_000];
/** Five times the text costs a quadratic loop 25 times as much. */
const MAX_RATIO = 10;
/** Below this, the ratio is noise. */
const FLOOR_SECONDS = 0.5;
const TIMEOUT_MS = 60_000;

// The first audit loads the code. The profile names the functions in which the last one spent its time.
const MEASURE = `
  const { audit } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
  const session = new (await import("node:inspector/promises")).Session();
  session.connect();
  await session.post("Profiler.enable");
  const seconds = [];
  for (const dir of process.argv.slice(1)) {
    if (dir === process.argv.at(-1)) await session.post("Profiler.start");
    const before = process.cpuUsage();
    const { status, skipped } = await audit({ dir });
    if (status !== "ok") throw new Error(JSON.stringify(skipped));
    const { user, system } = process.cpuUsage(before);
    seconds.push((user + system) / 1e6);
  }
  const { nodes } = (await session.post("Profiler.stop")).profile;
  const hottest = nodes.sort((a, b) => b.hitCount - a.hitCount).slice(0, 3).map(({ id, callFrame }) => {
    const caller = nodes.find(({ children }) => children?.includes(id))?.callFrame.functionName;
    return (callFrame.functionName.slice(0, 70) || "line " + (callFrame.lineNumber + 1)) + " in " + caller;
  });
  console.log(JSON.stringify({ seconds: seconds.slice(-2), hottest }));
`;

/** The text is an instruction, a rule and a log, since each role has checks of its own. */
function project(/** @type {string} */ dir, /** @type {string} */ text) {
  for (const folder of ["src", ".claude/rules"]) mkdirSync(join(dir, folder), { recursive: true });
  writeFileSync(join(dir, "package.json"), '{ "scripts": { "test": "node --test" }, "engines": { "node": ">=22" } }');
  writeFileSync(join(dir, "src/main.ts"), "export const port = 3000;\n");
  for (const name of [".claude/rules/a.md", "NOW.md", "LOG.md"]) writeFileSync(join(dir, name), text);
  return dir;
}

/** @type {(root: string, shape: (length: number) => string) => { holds: boolean, said: string }} */
function measure(root, shape) {
  const dirs = [600, ...LENGTHS].map((length) => project(join(root, String(length)), shape(length)));
  const env = { PATH: process.env.PATH, HOME: join(root, "home"), PILECHECK_SYSTEM_ROOT: root };
  const args = ["--input-type=module", "-e", MEASURE, ...dirs];
  const run = spawnSync(process.execPath, args, { env, encoding: "utf8", timeout: TIMEOUT_MS });
  if (run.status !== 0) return { holds: false, said: run.signal ? "ran out of time" : run.stderr.slice(0, 600) };
  const { seconds, hottest } = JSON.parse(run.stdout);
  const [small, large] = seconds;
  const holds = large < FLOOR_SECONDS || large / small <= MAX_RATIO;
  const said = `${small.toFixed(2)} s, ${large.toFixed(2)} s`;
  return { holds, said: holds ? said : `${said}; ${hottest.join("; ")}` };
}

const root = realpathSync(mkdtempSync(join(tmpdir(), "pilecheck-repetitive-")));
try {
  mkdirSync(join(root, "home"));
  const named = process.argv.slice(2);
  for (const [name, shape] of Object.entries(SHAPES)) {
    if (named.length > 0 && !named.includes(name)) continue;
    const { holds, said } = measure(root, shape);
    process.stdout.write(`${holds ? "ok  " : "FAIL"} ${name}: ${said}\n`);
    if (!holds) process.exitCode = 1;
  }
} finally {
  rmSync(root, { recursive: true, force: true });
}
