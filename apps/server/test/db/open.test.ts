import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/db/open.ts";
import { createScratch, MIGRATIONS } from "../support/scratch.ts";

const journalOf = (folder) => JSON.parse(readFileSync(join(folder, "meta/_journal.json"), "utf8"));
const VERSION = journalOf(MIGRATIONS).entries.length;

function use(file, work) {
  const sqlite = new Sqlite(file);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

const tablesOf = (file) => use(file, (sqlite) => sqlite.prepare("select name from sqlite_schema").pluck().all());

/** A database of this release, and the migrations of a later one. */
function setUp(nextMigration = "create table later (id text);") {
  const scratch = createScratch();
  const [data, later] = [scratch.folder("data"), scratch.folder("later", { "next.sql": nextMigration })];
  const file = join(data, "pilecheck.db");
  openDatabase(file, MIGRATIONS).close();
  use(file, (sqlite) => sqlite.exec("create table kept as select 'a decision' as words"));
  cpSync(MIGRATIONS, later, { recursive: true });
  const { entries } = journalOf(later);
  const next = { tag: "next", when: entries.at(-1).when + 1 };
  writeFileSync(join(later, "meta/_journal.json"), JSON.stringify({ entries: [...entries, next] }));
  return { data, file, later, backup: `${file}.v${VERSION}.bak` };
}

test("each migration is dated after the one before it, or an older database would pass over it", () => {
  const dates = journalOf(MIGRATIONS).entries.map(({ when }) => when);
  expect(dates).toEqual([...new Set(dates)].sort((a, b) => a - b));
});

test("a migration is preceded by a private backup, and an ordinary start is not", () => {
  const { data, file, later, backup } = setUp();
  openDatabase(file, MIGRATIONS).close();
  expect(readdirSync(data)).toEqual(["pilecheck.db"]);
  const before = tablesOf(file);
  openDatabase(file, later).close();
  expect(tablesOf(file)).toEqual([...before, "later"]);
  expect(tablesOf(backup).sort()).toEqual(before.sort());
  expect(use(backup, (sqlite) => sqlite.prepare("select words from kept").pluck().all())).toEqual(["a decision"]);
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  openDatabase(backup, MIGRATIONS).close();
});

const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file)));

test.each([
  ["is newer", ({ file, later }) => openDatabase(file, later).close(), /newer pilecheck\. Upgrade/],
  [
    "has a damaged page",
    ({ file }) => rewrite(file, (bytes) => bytes.fill(7, bytes.length - 4096)),
    /damaged|malformed/,
  ],
  ["is cut short", ({ file }) => rewrite(file, (bytes) => bytes.subarray(0, 10_000)), /malformed.*Restore it/],
  [
    "is another program's",
    ({ file }) => use(file, (sqlite) => sqlite.exec("drop table __drizzle_migrations")),
    /belongs to another program/,
  ],
])("a database that %s is refused, and left byte for byte", (_name, spoil, message) => {
  const place = setUp();
  spoil(place);
  const bytes = readFileSync(place.file);
  expect(() => openDatabase(place.file, MIGRATIONS)).toThrow(message);
  expect(readFileSync(place.file).equals(bytes)).toBe(true);
});

test("a migration that fails halfway changes nothing", () => {
  const { file, later } = setUp("drop table kept; drop table none;");
  expect(() => openDatabase(file, later)).toThrow("no such table: none");
  expect(tablesOf(file)).toContain("kept");
});

test("with no backup there is no migration", () => {
  const { file, later, backup } = setUp();
  mkdirSync(backup);
  expect(() => openDatabase(file, later)).toThrow(backup);
  expect(tablesOf(file)).not.toContain("later");
});
