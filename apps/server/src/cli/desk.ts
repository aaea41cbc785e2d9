import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { dataFolder, ensureDataFolder } from "../data-folder.ts";
import { openDatabase } from "../db/open.ts";
import { selectProjectAt } from "../db/projects.ts";
import { findLiveAddress } from "../serving/address.ts";
import { createClient } from "../serving/client.ts";
import { ensureToken } from "../serving/token.ts";
import type { Desk } from "../writer/site.ts";
import { MIGRATIONS_FOLDER } from "./bundle.ts";
import { reportFailure } from "./failure.ts";
import { missingSqlite, sqliteLoads } from "./sqlite.ts";

const REFUSED = 1;

/** A command that only looks leaves no data folder behind. */
export async function atDesk<Result>(writes: boolean, work: (desk: Desk) => Promise<Result>): Promise<Result> {
  const { env } = process;
  if (!(await sqliteLoads())) throw missingSqlite(env);
  const file = join(writes ? ensureDataFolder(env) : dataFolder(env), "pilecheck.db");
  if (writes) writeFileSync(file, "", { flag: "a", mode: 0o600 });
  const { db, close } = openDatabase(existsSync(file) ? file : ":memory:", MIGRATIONS_FOLDER);
  try {
    return await work({ db, env, now: () => new Date() });
  } finally {
    close();
  }
}

/** A refused edit ends the command with exit code 1. */
export async function withDesk(writes: boolean, work: (desk: Desk) => Promise<void>): Promise<void> {
  await atDesk(writes, work).catch((error: unknown) => {
    if (!(error instanceof RefusedError)) throw error;
    reportFailure(error);
    process.exitCode = REFUSED;
  });
}

/** Work that is done stays done, whatever the dashboard answers. */
type Notify = (path: string) => Promise<unknown>;

/** A way to post to the dashboard of this data folder, if one is running. */
export async function findDashboard(env: NodeJS.ProcessEnv): Promise<Notify | undefined> {
  const address = await findLiveAddress(dataFolder(env));
  const client = address && createClient({ ...address, token: ensureToken(env) });
  return client && ((path) => client.send("POST", path).catch(reportFailure));
}

/** Has a running dashboard audit the project again. One that starts later does so by itself. */
export async function tellDashboard({ db, env }: Desk, path: string): Promise<void> {
  const project = selectProjectAt(db, path);
  if (!project) return;
  const notify = await findDashboard(env);
  await notify?.(`/projects/${project.id}/runs`);
}
