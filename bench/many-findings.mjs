// Usage: node bench/many-findings.mjs
// Times list requests and scrolling with 10,000 findings that a real audit found. Linux only.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchBrowser } from "../scripts/lib/browser.mjs";
import { createSandbox } from "../scripts/lib/sandbox.mjs";
import { serve } from "../scripts/lib/served.mjs";
import { cpuSeconds, percentile } from "./lib/cpu.mjs";

const [FILES, LINES] = [100, 100];
const MAX_P95_MS = 50;
const QUERIES = [
  "state=open&severity=red,yellow",
  "offset=5000",
  "offset=9900",
  "kind=stale&order=file",
  "q=job77",
  "file=.claude/rules/area7.md",
];

/** Scrolls 60 pixels a frame, and gives the time between frames. */
const SCROLL = `new Promise((resolve) => {
  const list = document.querySelector(".findings-scroller");
  const times = [];
  const step = (time) => {
    list.scrollTop += 60;
    if (times.push(time) <= 600) requestAnimationFrame(step);
    else resolve(times.slice(1).map((end, at) => end - times[at]));
  };
  requestAnimationFrame(step);
})`;

const sandbox = createSandbox();
const folder = join(sandbox.root, "project");

/** @param {number} blankLines Moves every line, so that the next run must write every finding again. */
function writePile(blankLines) {
  mkdirSync(join(folder, ".claude/rules"), { recursive: true });
  // A file that names nothing real is taken for another project's, and is one finding.
  const real = Array.from({ length: LINES / 2 }, (_, index) => `real${index}`);
  const scripts = Object.fromEntries(real.map((name) => [name, "true"]));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ scripts }));
  const sound = real.map((name) => `- Run \`npm run ${name}\`.\n`).join("");
  for (let file = 0; file < FILES; file += 1) {
    const lines = Array.from({ length: LINES }, (_, line) => `- Run \`npm run job${file * LINES + line}\`.\n`);
    writeFileSync(join(folder, `.claude/rules/area${file}.md`), "\n".repeat(blankLines) + lines.join("") + sound);
  }
}

/** @type {(name: string, times: number[]) => void} */
function print(name, times) {
  const [median, p95, max] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `${name.padEnd(26)}median ${median} ms, 95th percentile ${p95} ms, worst ${max} ms (${times.length} samples)`,
  );
}

writePile(0);
const server = await serve([folder], sandbox.env);
const project = new URL(server.link).pathname;

/** @type {(goesOn: (done: number) => boolean) => Promise<number[]>} */
async function timeLists(goesOn) {
  const times = [];
  while (goesOn(times.length)) {
    const start = performance.now();
    await server.send(`${project}/findings?${QUERIES[times.length % QUERIES.length]}`);
    times.push(performance.now() - start);
  }
  return times;
}

async function timeScrolling() {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    await page.goto(server.link.replace("#", "/findings#"));
    await page.locator(".finding-row").first().waitFor();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () =>
      (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
    const before = await busy();
    /** @type {number[]} */
    const frames = await page.evaluate(SCROLL);
    print("Frames while scrolling", frames);
    const cpu = (((await busy()) - before) * 1000) / frames.length;
    console.log(
      `The page: ${cpu.toFixed(1)} ms of CPU a frame, ${await page.locator(".finding-row").count()} rows drawn`,
    );
  } finally {
    await browser.close();
  }
}

try {
  const { total } = JSON.parse(await server.send(`${project}/findings?limit=1`));
  if (total < FILES * LINES) throw new Error(`The audit found only ${total} findings.`);
  console.log(`${total} findings`);
  const cpuBefore = cpuSeconds(server.pid).own;
  const idle = await timeLists((done) => done < 300);
  print("Lists", idle);
  console.log(
    `The server: ${(((cpuSeconds(server.pid).own - cpuBefore) * 1000) / idle.length).toFixed(1)} ms of CPU a list`,
  );

  writePile(1);
  let isAuditing = true;
  const run = server.runEnded(JSON.parse(await server.send(`${project}/runs`, {})).id).finally(() => {
    isAuditing = false;
  });
  const [busy] = await Promise.all([timeLists(() => isAuditing), run]);
  print("Lists during an audit", busy);

  // The watcher saw the files change too, and this run ends after the one that it began.
  await server.runEnded(JSON.parse(await server.send(`${project}/runs`, {})).id);
  await timeScrolling();
  if ([idle, busy].some((times) => percentile(times, 0.95) >= MAX_P95_MS)) process.exitCode = 1;
} finally {
  await server.stop();
  sandbox.remove();
}
