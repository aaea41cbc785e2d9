import { codeOf, InputError, messageOf } from "@pilecheck/core/errors";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import type { BaseSQLiteDatabase } from "drizzle-orm/sqlite-core";
import { ForeignDatabaseError, planMigration } from "./migrate.ts";
import { storageFault } from "./storage-faults.ts";

/** A connection, or a transaction on one. */
export type Db = BaseSQLiteDatabase<"sync", Sqlite.RunResult>;

export interface OpenDatabase {
  db: BetterSQLite3Database & { $client: Sqlite.Database };
  close(): void;
}

/** One write waits for another, and saving a very large run on a busy machine takes seconds. */
const PATIENCE_MS = 30_000;

/** For a thread of the server that has opened the database already. */
export function connect(file: string): OpenDatabase {
  const sqlite = new Sqlite(file, { timeout: PATIENCE_MS });
  try {
    sqlite.pragma("foreign_keys = ON");
    // With a write-ahead log, the default lets a power cut take back a decision that was acknowledged.
    sqlite.pragma("synchronous = FULL");
  } catch (error) {
    sqlite.close();
    throw error;
  }
  return { db: drizzle(sqlite), close: () => sqlite.close() };
}

/** SQLite does not wait for the lock that this needs, which another first start may hold. */
function useWriteAheadLog(sqlite: Sqlite.Database): void {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      sqlite.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if (codeOf(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

function refusal(file: string, error: unknown): string {
  if (error instanceof ForeignDatabaseError) return `${file} ${error.message}`;
  const fault = codeOf(error)?.startsWith("SQLITE_CORRUPT") ? undefined : storageFault(error);
  return `Cannot open ${file} (${messageOf(error)}). ${fault ?? "Restore it, or move it aside to start afresh."}`;
}

/** Nothing is written until the database is known to be whole, and ours. */
export function openDatabase(file: string, migrationsFolder: string): OpenDatabase {
  let opened: OpenDatabase | undefined;
  try {
    opened = connect(file);
    const sqlite = opened.db.$client;
    const migrate = planMigration(sqlite, migrationsFolder);
    if (sqlite.pragma("quick_check(1)", { simple: true }) !== "ok") throw new Error("it is damaged");
    useWriteAheadLog(sqlite);
    migrate();
    return opened;
  } catch (error) {
    opened?.close();
    throw new InputError(refusal(file, error));
  }
}
