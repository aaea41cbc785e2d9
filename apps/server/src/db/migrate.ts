import { renameSync, rmSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { type MigrationMeta, readMigrationFiles } from "drizzle-orm/migrator";

// Drizzle's own migrator reads what is due before it takes the lock, so two starts at once would both apply it.

const LEDGER = "__drizzle_migrations";

/** The database is whole, but not one that this release may write to. The message gives the way out. */
export class ForeignDatabaseError extends Error {}

function dueMigrations(sqlite: Sqlite.Database, known: readonly MigrationMeta[]): MigrationMeta[] {
  const tables = sqlite.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  if (tables.length === 0) return [...known];
  if (!tables.includes(LEDGER))
    throw new ForeignDatabaseError("belongs to another program. Move it, or set PILECHECK_HOME to another folder.");
  const last = Number(sqlite.prepare(`select max(created_at) from ${LEDGER}`).pluck().get());
  if (known.every(({ folderMillis }) => folderMillis < last))
    throw new ForeignDatabaseError(
      "was written by a newer pilecheck. Upgrade, or set PILECHECK_HOME to another folder.",
    );
  return known.filter(({ folderMillis }) => folderMillis > last);
}

/** Through a connection of its own, since SQLite makes no copy inside a transaction. */
function backUp(file: string, backup: string): void {
  const partial = `${backup}.partial`;
  const source = new Sqlite(file, { readonly: true });
  try {
    writeFileSync(partial, "", { mode: 0o600 });
    source.prepare("vacuum into ?").run(partial);
    renameSync(partial, backup);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}

/** Reads only, and throws for a database that is not ours to change. What it returns brings the database up to date. */
export function planMigration(sqlite: Sqlite.Database, migrationsFolder: string): () => void {
  const known = readMigrationFiles({ migrationsFolder });
  if (dueMigrations(sqlite, known).length === 0) return () => undefined;
  return sqlite.transaction(() => {
    const due = dueMigrations(sqlite, known);
    const version = known.length - due.length;
    if (due.length > 0 && version > 0) backUp(sqlite.name, `${sqlite.name}.v${version}.bak`);
    sqlite.exec(`create table if not exists ${LEDGER} (id serial primary key, hash text not null, created_at numeric)`);
    for (const { sql, hash, folderMillis } of due) {
      sqlite.exec(sql.join("\n"));
      sqlite.prepare(`insert into ${LEDGER} (hash, created_at) values (?, ?)`).run(hash, folderMillis);
    }
  }).immediate;
}
