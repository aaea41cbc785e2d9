import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureChromium } from "./chromium.mjs";
import { binOf, ROOT } from "./paths.mjs";
import { announce, run, StepError } from "./steps.mjs";
import { NOTHING, settle, tallyPlaywright, tallyVitest } from "./tally.mjs";

/** @typedef {import("./tally.mjs").Tally} Tally */
/** @typedef {import("./sandbox.mjs").Sandbox} Sandbox */

/**
 * @template Report
 * @param {string} file
 * @param {(report: Report) => Tally} count
 * @returns {Tally}
 */
function readTally(file, count) {
  return existsSync(file) ? count(JSON.parse(readFileSync(file, "utf8"))) : NOTHING;
}

/**
 * @param {Sandbox} sandbox
 * @returns {Promise<Tally>}
 */
export async function unitTests({ root, env }) {
  const report = join(root, "vitest.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const { ok } = await run([process.execPath, binOf("vitest", "vitest"), "run", ...reporters], { env });
  return settle(readTally(report, tallyVitest), ok);
}

/**
 * @param {Sandbox} sandbox
 * @returns {Promise<Tally>}
 */
export async function browserTests({ root, env }) {
  const chromium = await ensureChromium().catch((error) => {
    if (!(error instanceof StepError)) throw error;
    announce(error.message);
  });
  if (!chromium) return settle(NOTHING, false);

  const report = join(root, "playwright.json");
  const playwright = [process.execPath, binOf("@playwright/test", "playwright", "e2e")];
  const { ok } = await run([...playwright, "test", "--forbid-only", "--reporter=list,json"], {
    cwd: join(ROOT, "e2e"),
    env: { ...env, PILECHECK_CHROMIUM: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
  });
  return settle(readTally(report, tallyPlaywright), ok);
}
