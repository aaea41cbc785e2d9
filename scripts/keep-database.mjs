// Uses the built program on a small project, and keeps its database for the tests of every later release.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "./lib/paths.mjs";
import { createSandbox } from "./lib/sandbox.mjs";
import { CLI, serve } from "./lib/served.mjs";

/** @type {new (file: string) => import("../apps/server/src/db/open.ts").OpenDatabase["db"]["$client"]} */
const Sqlite = createRequire(import.meta.url)("better-sqlite3");

const SCRIPTS = ["deploy", "lint", "seed", "docs"];
const DECISIONS = {
  deploy: { action: "accept" },
  lint: { action: "reject", reason: "Intended: the café's CI adds it" },
  seed: { action: "snooze", until: "2999-01-01" },
};

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const kept = join(ROOT, "apps/server/test/db/releases", `${version}.sql`);
if (existsSync(kept)) {
  console.error(`The database of ${version} is kept already, and must not change. Raise the version in package.json.`);
  process.exit(1);
}

const { root, env, remove } = createSandbox();
const cwd = join(root, "home", "shop");
/** @type {(...args: string[]) => unknown} */
const pilecheck = (...args) => execFileSync(process.execPath, [CLI, ...args], { cwd, env });
/** @type {(...args: string[]) => unknown} */
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", ...args], { cwd, env });

/** @returns {void} */
function makeProject() {
  mkdirSync(join(cwd, "src"), { recursive: true });
  const lines = ["The entry point is `src/old.ts`.", ...SCRIPTS.map((name) => `Run \`npm run ${name}\`.`)];
  writeFileSync(join(cwd, "CLAUDE.md"), `${lines.join("\n\n")}\n`);
  writeFileSync(join(cwd, "package.json"), '{ "scripts": { "test": "node --test" } }\n');
  writeFileSync(join(cwd, "src/old.ts"), "export const port = 3000;\n");
  git("init", "--quiet");
  git("add", ".");
  git("commit", "--message", "Begin");
  git("mv", "src/old.ts", "src/main.ts");
  git("commit", "--message", "Rename the entry point");
}

/** @returns {Promise<void>} */
async function decide() {
  const server = await serve([cwd], env);
  try {
    /** @type {{ id: string, message: string, projectIds: [string] }[]} */
    const findings = JSON.parse(await server.send("/findings")).items;
    for (const [script, decision] of Object.entries(DECISIONS)) {
      const finding = findings.find(({ message }) => message.includes(script));
      if (!finding) throw new Error(`No finding names ${script}.`);
      await server.send(`/findings/${finding.id}/decisions`, decision);
      await server.backfillEnded(finding.projectIds[0]);
    }
  } finally {
    await server.stop();
  }
}

/**
 * As SQL, so that it can be read and compared.
 * @param {string} file
 * @returns {string}
 */
function dump(file) {
  const sqlite = new Sqlite(file);
  /** @type {(query: string) => unknown[]} */
  const column = (query) => sqlite.prepare(query).pluck().all();
  const schema = column("select sql from sqlite_schema where sql not null and name not like 'sqlite_%'");
  const rows = column("select name from sqlite_schema where type = 'table' and name not like 'sqlite_%'").flatMap(
    (table) => {
      const values = column(`select format('quote("%w")', name) from pragma_table_info('${table}')`);
      return column(`select ${values.join(" || ', ' || ")} from "${table}"`).map(
        (row) => `INSERT INTO "${table}" VALUES (${row})`,
      );
    },
  );
  sqlite.close();
  return `${["PRAGMA foreign_keys = OFF", ...schema, ...rows].join(";\n")};\n`;
}

try {
  makeProject();
  await decide();
  pilecheck("fix", "--apply");
  pilecheck("undo");
  pilecheck("fix", "--apply");
  pilecheck("ledger", "add", "Use Redis for caching.", "--evidence", "The load test");
  writeFileSync(join(root, "home", "style.md"), "Prefer small functions.\n");
  pilecheck("intake", "../style.md");
  pilecheck("run", "--tier", "daily");

  const sql = dump(join(root, "home/.pilecheck/pilecheck.db"));
  // The scratch folder's name is also part of the name that Claude Code gives a project's notes.
  const anywhere = sql.replaceAll(root, "").replaceAll(root.replace(/[^a-z\d]/gi, "-"), "");
  writeFileSync(kept, anywhere);
  console.log(kept);
} finally {
  remove();
}
