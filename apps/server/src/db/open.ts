import { InputError, messageOf } from "@pilecheck/core/errors";
import Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import type { BaseSQLiteDatabase } from "drizzle-orm/sqlite-core";

/** A connection, or a transaction on one. */
export type Db = BaseSQLiteDatabase<"sync", Sqlite.RunResult>;

export interface OpenDatabase {
  db: Db;
  close(): void;
}

export function openDatabase(file: string, migrationsFolder: string): OpenDatabase {
  let sqlite: Sqlite.Database | undefined;
  try {
    sqlite = new Sqlite(file, { timeout: 5000 });
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("foreign_keys = ON");
    const db = drizzle(sqlite);
    migrate(db, { migrationsFolder });
    return { db, close: () => db.$client.close() };
  } catch (error) {
    sqlite?.close();
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error);
    throw new InputError(`Cannot open ${file} (${cause}). Restore it, or move it aside to start afresh.`);
  }
}
