import { auditOwnPile, lint, typecheck, unused } from "./lib/checks.mjs";
import { EVERYTHING, makeReady } from "./lib/ready.mjs";
import { createSandbox } from "./lib/sandbox.mjs";
import { announce, main, StepError } from "./lib/steps.mjs";
import { browserTests, unitTests } from "./lib/suites.mjs";
import { summarise } from "./lib/tally.mjs";

/**
 * Runs every step, even after one has failed, so that one run shows all that is wrong.
 * @template Result
 * @param {Record<string, () => Promise<Result>>} steps
 * @returns {Promise<Record<string, Result>>}
 */
async function runAll(steps) {
  /** @type {Record<string, Result>} */
  const results = {};
  for (const [name, step] of Object.entries(steps)) {
    announce(`running ${name}`);
    results[name] = await step();
  }
  return results;
}

await main(async () => {
  if (process.argv.length > 2) throw new StepError("npm test runs everything. For one file, use: npx vitest run FILE");
  await makeReady(EVERYTHING);

  const sandbox = createSandbox();
  process.on("exit", sandbox.remove);
  process.on("SIGINT", () => process.exit(130));

  const checks = await runAll({
    lint,
    "type check": typecheck,
    "unused code": unused,
    "own audit": () => auditOwnPile(sandbox.env),
  });
  const suites = await runAll({ "unit tests": () => unitTests(sandbox), "browser tests": () => browserTests(sandbox) });
  const { ok, lines } = summarise(checks, suites);
  console.log(lines.join("\n"));
  process.exitCode = ok ? 0 : 1;
});
