import { realpathSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { ROOT, STATE } from "./paths.mjs";
import { installEnv, pnpmInstall } from "./pnpm.mjs";
import { announce, run } from "./steps.mjs";

/**
 * Asked of another process, because a binary made for another Node can crash the one that loads it.
 * @returns {Promise<boolean>}
 */
async function sqliteLoads() {
  const probe = 'new (require("better-sqlite3"))(":memory:").close()';
  return (await run([process.execPath, "--input-type=commonjs", "--eval", probe], { quiet: true })).ok;
}

/**
 * Builds SQLite unless it loads. A failure stops nothing, since an audit needs no database.
 * @returns {Promise<void>}
 */
export async function buildSqlite() {
  if (await sqliteLoads()) return;
  announce("setting up SQLite (if it has to be compiled, that takes about 3 minutes, once)");
  // pnpm builds only what it has just unpacked. `pnpm rebuild` would compile even when its store holds the result.
  const folder = realpathSync(join(ROOT, "node_modules", "better-sqlite3"));
  if (folder.startsWith(join(ROOT, "node_modules") + sep)) rmSync(folder, { recursive: true });
  const { output } = await run(pnpmInstall(), { env: installEnv(process.env), quiet: true });
  if (await sqliteLoads()) return;
  const log = join(STATE, "sqlite.log");
  writeFileSync(log, output);
  announce(`SQLite could not be built; the next start tries again. The build's output is in ${log}`);
}
