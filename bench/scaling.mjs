// Usage: node bench/scaling.mjs
// Times whole audits of three large piles, each beside a pile of a tenth of its size.
import { join } from "node:path";
import { createSandbox } from "../scripts/lib/sandbox.mjs";
import { AUDIT, BARE_NODE, clearedEnv, sideBySide } from "./lib/processes.mjs";
import { writeFiles } from "./lib/projects.mjs";
import { holdTo, printCost } from "./lib/results.mjs";
import { PILES } from "./notes/piles.mjs";
import { TODAY } from "./notes/project.mjs";

const ROUNDS = 3;

const sandbox = createSandbox();
const env = clearedEnv(sandbox);

/** @type {(pile: import("./notes/piles.mjs").Pile, size: number) => import("./lib/processes.mjs").Job} */
function auditOf({ unit, invent }, size) {
  const cwd = join(sandbox.root, `${size} ${unit}`);
  const { files, memory } = invent(size);
  writeFiles(cwd, files);
  writeFiles(join(env.HOME ?? "", ".claude/projects", cwd.replace(/[^a-zA-Z0-9]/g, "-"), "memory"), memory);
  return { command: `${AUDIT} --now ${TODAY}`, cwd, env };
}

try {
  for (const pile of PILES) {
    const { size, unit, sizeRead } = pile;
    const jobs = [{ command: BARE_NODE, cwd: sandbox.root, env }, auditOf(pile, size / 10), auditOf(pile, size)];
    const [node, small, large] = await sideBySide(jobs, ROUNDS);
    if (!node || !small || !large) throw new Error("The audits were not timed.");
    const { status, files } = JSON.parse(large.output);
    if (status !== "ok" || sizeRead(files) < size) throw new Error(`The audit did not read all ${size} ${unit}.`);
    printCost("node -e 0", node);
    printCost(`${size / 10} ${unit}`, small);
    printCost(`${size} ${unit}`, large);
    holdTo("in times node -e 0", large.wall / node.wall, 40);
    // What Node costs by itself would flatter these ratios.
    holdTo("time for ten times the input", (large.wall - node.wall) / (small.wall - node.wall), 12);
    const memory = (large.megabytes - node.megabytes) / (small.megabytes - node.megabytes);
    holdTo("memory for ten times the input", memory, 12);
  }
} finally {
  sandbox.remove();
}
