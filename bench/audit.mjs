// Usage: node bench/audit.mjs REPOSITORY [PEER…]
// Times whole audits beside other linters, each a shell command that is run in a clone of the repository.
// The first peer is the yardstick, a linter that checks little. The default audit is to beat the others.
import { createSandbox } from "../scripts/lib/sandbox.mjs";
import { AUDIT, BARE_NODE, clearedEnv, sideBySide } from "./lib/processes.mjs";
import { cloneInto } from "./lib/projects.mjs";
import { holdTo, printCost } from "./lib/results.mjs";

const ROUNDS = 7;

const [repository = ".", ...peers] = process.argv.slice(2);
const sandbox = createSandbox();
try {
  const [cwd, env] = [cloneInto(repository, sandbox), clearedEnv(sandbox)];
  const names = ["node -e 0", "pilecheck audit --no-history", "pilecheck audit", ...peers];
  const jobs = [BARE_NODE, `${AUDIT} --no-history`, AUDIT, ...peers].map((command) => ({ command, cwd, env }));
  const costs = await sideBySide(jobs, ROUNDS);
  for (const [at, cost] of costs.entries()) printCost(names[at] ?? "", cost);

  const [, offline, whole, yardstick, ...rivals] = costs;
  if (!offline || !whole) throw new Error("The audit was not timed.");
  holdTo("peak memory in MB", whole.megabytes, 200);
  if (yardstick) {
    holdTo("--no-history, in times the first peer", offline.wall / yardstick.wall, 1.5);
    holdTo("the default audit, in times the first peer", whole.wall / yardstick.wall, 3);
  }
  for (const [at, { wall }] of rivals.entries())
    holdTo(`the default audit, in times peer ${at + 2}`, whole.wall / wall, 1);
} finally {
  sandbox.remove();
}
