import { format, lint, typecheck, unused } from "./lib/checks.mjs";
import { makeReady } from "./lib/ready.mjs";
import { main, StepError } from "./lib/steps.mjs";

const CHECKS = new Map(Object.entries({ lint, format, typecheck, unused }));
const [name = "", ...args] = process.argv.slice(2);

await main(async () => {
  const check = CHECKS.get(name);
  if (!check) throw new StepError(`name one of: ${[...CHECKS.keys()].join(", ")}.`);
  await makeReady([]);
  if (!(await check(args))) process.exitCode = 1;
});
