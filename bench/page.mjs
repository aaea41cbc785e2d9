// Usage: node bench/page.mjs REPOSITORY
// Weighs the scripts of the page's first load, and times a change to a watched file until the page shows it.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launchBrowser } from "../scripts/lib/browser.mjs";
import { createSandbox } from "../scripts/lib/sandbox.mjs";
import { serve } from "../scripts/lib/served.mjs";
import { percentile } from "./lib/cpu.mjs";
import { AUDIT, clearedEnv, sideBySide } from "./lib/processes.mjs";
import { cloneInto } from "./lib/projects.mjs";
import { holdTo, printCost } from "./lib/results.mjs";

const CHANGES = 3;
/** Long enough for the server to let its audit thread go, as it has when somebody edits a file now and then. */
const REST_MS = 5500;

const sandbox = createSandbox();
const [cwd, env] = [cloneInto(process.argv[2] ?? ".", sandbox), clearedEnv(sandbox)];
const watched = join(cwd, "CLAUDE.md");
appendFileSync(watched, "\n");

/** @type {(page: import("@playwright/test").Page, link: string) => Promise<number>} */
async function gzippedScriptBytes(page, link) {
  /** @type {Promise<Buffer>[]} */
  const scripts = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await page.goto(link);
  await page.getByRole("heading", { level: 1 }).waitFor();
  await sleep(500);
  page.removeAllListeners("response");
  return (await Promise.all(scripts)).reduce((total, script) => total + gzipSync(script).length, 0);
}

/** @type {(page: import("@playwright/test").Page, name: string) => Promise<number>} */
async function secondsUntilShown(page, name) {
  const start = performance.now();
  appendFileSync(watched, `\n@./${name}\n`);
  await page.evaluate(`new Promise((resolve, reject) => {
    const look = () => document.body.textContent.includes("${name}") && resolve();
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true });
    setTimeout(() => reject(new Error("The page did not show the change.")), 60000);
    look();
  })`);
  return (performance.now() - start) / 1000;
}

const server = await serve([cwd], env);
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  holdTo("first load, in KB of gzipped script", (await gzippedScriptBytes(page, server.link)) / 1000, 150);

  await server.backfillEnded(new URL(server.link).pathname.split("/").at(-1) ?? "");
  await page.goto(server.link.replace("#", "/findings?q=watched-#"));
  const times = [];
  for (let change = 0; change < CHANGES; change += 1) {
    await sleep(REST_MS);
    times.push(await secondsUntilShown(page, `watched-${change}.md`));
  }
  const [audit] = await sideBySide([{ command: AUDIT, cwd, env }], 5);
  if (!audit) throw new Error("The audit was not timed.");
  printCost("pilecheck audit", audit);
  console.log(`  ${percentile(times, 0.5).toFixed(3)} s wall from a change until the page shows it`);
  holdTo("the change, in audits", percentile(times, 0.5) / audit.wall, 2);
} finally {
  await browser.close();
  await server.stop();
  sandbox.remove();
}
