import { join } from "node:path";
import { codeOf } from "@pilecheck/core/errors";
import Sqlite from "better-sqlite3";

export interface Lock {
  release(): void;
}

/**
 * Takes a lock of the data folder, unless a living process has it. It is SQLite's lock on an empty file, which the
 * system releases when its holder dies: no process id has to be trusted, and two starts cannot both win.
 */
export function tryLock(folder: string, name = "server"): Lock | undefined {
  const file = new Sqlite(join(folder, `${name}.lock`), { timeout: 0 });
  try {
    file.pragma("journal_mode = MEMORY");
    file.exec("BEGIN EXCLUSIVE");
    return { release: () => file.close() };
  } catch (error) {
    file.close();
    if (codeOf(error) === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
