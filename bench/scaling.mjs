// Times whole audits of 200 and of 2,000 notes, and fails if the larger costs over 12 times as much.
// Run `npm run build` first.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inventProject, TODAY } from "./notes/project.mjs";

const SIZES = [200, 2000];
const RUNS = 5;
const MAX_RATIO = 12;

// CPU time, and taken around the audit alone: the cost of starting Node would flatter the ratio.
const MEASURE = `
  const { audit } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});
  const before = process.cpuUsage();
  const { files } = await audit({ dir: process.argv[1], now: "${TODAY}" });
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ files: files.length, seconds: (user + system) / 1e6 }));
`;

/** @type {(dir: string, files: Record<string, string>) => void} */
function write(dir, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), text);
  }
}

/** @type {(root: string, count: number) => number} */
function medianSeconds(root, count) {
  const [dir, home] = [join(root, `ferry${count}`), join(root, "home")];
  const { files, memory } = inventProject(count);
  write(dir, files);
  write(join(home, ".claude/projects", dir.replace(/[^a-zA-Z0-9]/g, "-"), "memory"), memory);
  const env = { PATH: process.env.PATH, HOME: home, PILECHECK_SYSTEM_ROOT: root };
  const times = Array.from({ length: RUNS }, () => {
    const run = spawnSync(process.execPath, ["--input-type=module", "-e", MEASURE, dir], { env, encoding: "utf8" });
    if (run.status !== 0) throw new Error(`The audit failed. Was the project built?\n${run.stderr}`);
    const { files: read, seconds } = JSON.parse(run.stdout);
    if (read < count) throw new Error(`The audit read ${read} files of ${count}.`);
    return seconds;
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)];
}

const root = realpathSync(mkdtempSync(join(tmpdir(), "pilecheck-scaling-")));
try {
  const [small = 0, large = 0] = SIZES.map((count) => medianSeconds(root, count));
  const ratio = large / small;
  process.stdout.write(
    `${SIZES[0]} notes: ${small.toFixed(2)} s\n${SIZES[1]} notes: ${large.toFixed(2)} s\nratio: ${ratio.toFixed(1)} (at most ${MAX_RATIO})\n`,
  );
  if (ratio > MAX_RATIO) process.exitCode = 1;
} finally {
  rmSync(root, { recursive: true, force: true });
}
