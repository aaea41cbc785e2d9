import { InputError, messageOf } from "@pilecheck/core/errors";
import Sqlite from "better-sqlite3";
import { sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import type { BaseSQLiteDatabase } from "drizzle-orm/sqlite-core";

/** A connection, or a transaction on one. */
export type Db = BaseSQLiteDatabase<"sync", Sqlite.RunResult>;

export interface OpenDatabase {
  db: BetterSQLite3Database;
  close(): void;
}

/** For a thread of the server that has opened the database already. */
export function connect(file: string): OpenDatabase {
  // One thread's write waits for the other's, and saving a very large run on a busy machine takes seconds.
  const sqlite = new Sqlite(file, { timeout: 30_000 });
  sqlite.pragma("foreign_keys = ON");
  return { db: drizzle(sqlite), close: () => sqlite.close() };
}

/** At login the dashboard and a scheduled run start together, and the slower one then finds the migrations made. */
function migrateOnce(db: BetterSQLite3Database, migrationsFolder: string): void {
  try {
    migrate(db, { migrationsFolder });
  } catch {
    migrate(db, { migrationsFolder });
  }
}

export function openDatabase(file: string, migrationsFolder: string): OpenDatabase {
  let opened: OpenDatabase | undefined;
  try {
    opened = connect(file);
    opened.db.get(sql`pragma journal_mode = WAL`);
    migrateOnce(opened.db, migrationsFolder);
    return opened;
  } catch (error) {
    opened?.close();
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new InputError(`Cannot open ${file} (${cause}). Restore it, or move it aside to start afresh.`);
  }
}
