import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/db/open.ts";
import { createScratch, MIGRATIONS } from "../support/scratch.ts";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

function createWriters() {
  const { root, env, folder } = createScratch();
  const [file, program] = [join(root, "pilecheck.db"), join(root, "writer/busy-writer.mjs")];
  symlinkSync(here("../../node_modules"), join(root, "node_modules"));
  buildSync({
    ...{ entryPoints: [here("../support/busy-writer.ts")], outdir: join(root, "writer"), bundle: true, minify: true },
    ...{ platform: "node", format: "esm", splitting: true, outExtension: { ".js": ".mjs" } },
    ...{ external: ["better-sqlite3"], mainFields: ["module", "main"] },
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
  const acknowledged: string[] = [];

  /** Resolves to how the writer ended. `killAfter` counts milliseconds from its first decision. */
  async function write(project, name, rounds, killAfter?) {
    const args = [program, file, MIGRATIONS, folder(project, { "CLAUDE.md": "" }), name, String(rounds)];
    const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    let printed = "";
    child.stdout.on("data", (chunk) => {
      if (printed === "" && killAfter !== undefined) setTimeout(() => child.kill("SIGKILL"), killAfter);
      printed += chunk;
    });
    const [status, signal] = await once(child, "close");
    acknowledged.push(...printed.split("\n").slice(0, -1));
    return signal ?? status;
  }

  function faults() {
    const { db, close } = openDatabase(file, MIGRATIONS);
    onTestFinished(close);
    const column = (query) => db.$client.prepare(query).pluck().all();
    const saved = new Set(column("select reason from finding_events"));
    const lastDecision = `select event from finding_events
      where finding_id = findings.id and reason is not null order by sequence desc limit 1`;
    return {
      lost: acknowledged.filter((reason) => !saved.has(reason)),
      halfSaved: column(`select id from findings where state not like (${lastDecision}) || '%'`),
      damage: [...column("pragma integrity_check"), ...column("pragma foreign_key_check")].filter(
        (row) => row !== "ok",
      ),
    };
  }
  return { write, acknowledged, faults };
}

const NONE = { lost: [], halfSaved: [], damage: [] };

test("programs that create the database and write to it at once all succeed", async () => {
  const { write, acknowledged, faults } = createWriters();
  expect(await Promise.all(["a", "b", "c", "d"].map((name) => write(name, name, 10)))).toEqual([0, 0, 0, 0]);
  expect(acknowledged).toHaveLength(120);
  expect(faults()).toEqual(NONE);
});

test("killed 100 times during runs and decisions, it loses none that it acknowledged", async () => {
  const { write, acknowledged, faults } = createWriters();
  for (let turn = 0; turn < 50; turn += 1) {
    const pair = ["a", "b"].map((name, at) => write(name, `${name}${turn}`, Infinity, (turn * 7 + at * 13) % 40));
    expect(await Promise.all(pair)).toEqual(["SIGKILL", "SIGKILL"]);
  }
  expect(acknowledged.length).toBeGreaterThanOrEqual(100);
  expect(faults()).toEqual(NONE);
}, 400_000);
