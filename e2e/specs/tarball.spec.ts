import { spawn, spawnSync } from "node:child_process";
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { binOf, ROOT } from "../../scripts/lib/paths.mjs";
import { INSTALLING } from "../../scripts/lib/pnpm.mjs";
import { Server, stopProcess, waitForLink } from "../fixtures/server.ts";
import { expect, test } from "../fixtures/test.ts";

const USE_OF_THE_LIBRARY = `
import { audit, type Report, type Severity } from "pilecheck";
const report: Report = await audit({ dir: process.argv[2] });
const severities: Severity[] = report.findings.map(({ severity }) => severity);
console.log(severities.join());
// @ts-expect-error Types that had decayed to any would let this pass.
report.noSuchField;
declare const process: { argv: string[] };
`;

test("the packed tarball installs outside the checkout, and audits, serves and imports", async ({
  machine,
  dashboard,
  page,
}) => {
  test.slow();
  const shop = machine.project("shop", {
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "CLAUDE.md": "Deploy with `npm run deploy`.\n",
  });
  const { path: cwd } = machine.project("user", {
    "package.json": '{ "type": "module" }',
    "use.ts": USE_OF_THE_LIBRARY,
  });
  // The variable keeps `prepare` from touching the build that the other tests are running.
  const env = { ...machine.env, [INSTALLING]: "1", npm_config_update_notifier: "false" };
  const run = (program: string, ...args: string[]): string => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };

  run("npm", "pack", ROOT);
  const tarballs = readdirSync(cwd).filter((name) => name.endsWith(".tgz"));
  // The checkout lends its SQLite, so that nothing is downloaded or compiled.
  const sqlite = realpathSync(join(ROOT, "node_modules/better-sqlite3"));
  run("npm", "install", "--offline", "--ignore-scripts", "--no-audit", sqlite, ...tarballs);
  const pilecheck = join(cwd, "node_modules/.bin/pilecheck");

  expect(JSON.parse(run(pilecheck, "audit", shop.path)).summary.stale).toBe(1);

  run(process.execPath, binOf("typescript", "tsc"), "use.ts", "--strict", "--module", "nodenext");
  expect(run(process.execPath, "use.js", shop.path)).toBe("red\n");

  const child = spawn(pilecheck, [shop.path, "--port", "0", "--no-open"], { cwd, env });
  try {
    await dashboard.open(new Server(child, await waitForLink(child)));
    await expect(page.getByRole("heading", { name: "shop", level: 1 })).toBeVisible();
    await expect(dashboard.card("Scorecard")).toBeVisible();
  } finally {
    await stopProcess(child);
  }
});
