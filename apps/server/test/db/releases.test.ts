import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../../../package.json" with { type: "json" };
import { openDatabase } from "../../src/db/open.ts";
import { buildApp } from "../../src/http/app.ts";
import { MIGRATIONS } from "../support/scratch.ts";
import { createWorld } from "../support/world.ts";

// scripts/keep-database.mjs writes these, and tells the story that each of them holds.
const FOLDER = join(import.meta.dirname, "releases");
const RELEASES = readdirSync(FOLDER);
const RECORDS = [
  "projects",
  "runs",
  "findings",
  "finding_events",
  "edits",
  "edit_events",
  "ledger_events",
  "review_items",
];

const countRecords = (sqlite: Sqlite.Database) =>
  RECORDS.map((table) => sqlite.prepare(`select count(*) from ${table}`).pluck().get());

async function open(release: string) {
  const world = createWorld();
  const file = join(world.folder("data"), "pilecheck.db");
  const old = new Sqlite(file).exec(
    `begin; pragma defer_foreign_keys = on; ${readFileSync(join(FOLDER, release))} commit;`,
  );
  const written = countRecords(old);
  old.close();

  const { db, close } = openDatabase(file, MIGRATIONS);
  const options = { token: "secret", instance: "one", pageFolder: world.folder("web"), onError: console.error };
  const lastUsed = db.$client.prepare("select max(at) from finding_events").pluck().get() as string;
  const app = await buildApp({ ...world.context, db, now: () => new Date(lastUsed) }, options);
  onTestFinished(() => app.close().finally(close));
  const headers = { host: "127.0.0.1", authorization: "Bearer secret" };
  async function get(path: string) {
    const response = await app.inject({ url: `/api${path}`, headers });
    expect(response.statusCode, response.body).toBe(200);
    return response.json();
  }
  return { sqlite: db.$client, written, get };
}

test("this version's database is kept", () => {
  expect(RELEASES).toContain(`${manifest.version}.sql`);
});

describe.each(RELEASES)("the database in %s", (release) => {
  test("loses no record in the migrations", async () => {
    const { sqlite, written } = await open(release);
    expect(written).not.toContain(0);
    expect(countRecords(sqlite)).toEqual(written);
    expect(sqlite.pragma("foreign_key_check")).toEqual([]);
  });

  test("gives back its project, runs, findings, decisions, edits, ledger and trend", async () => {
    const { get } = await open(release);
    const projects = (await get("/projects")).items;
    expect(projects).toMatchObject([{ name: "shop", path: "/home/shop" }]);
    const itemsOf = async (list: string) => (await get(`/projects/${projects[0].id}/${list}`)).items;

    expect(await itemsOf("runs")).toMatchObject([4, 5].map((stale) => ({ status: "ok", summary: { stale } })));

    const findings = await itemsOf("findings?state=open,accepted,snoozed,rejected,fixed");
    expect(Object.fromEntries(findings.map(({ state, receipts }) => [state, receipts[0].quote]))).toEqual({
      open: "Run `npm run docs`.",
      accepted: "Run `npm run deploy`.",
      snoozed: "Run `npm run seed`.",
      rejected: "Run `npm run lint`.",
      fixed: "The entry point is `src/old.ts`.",
    });
    const { history } = await get(`/findings/${findings.find(({ state }) => state === "rejected").id}`);
    expect(history).toContainEqual(expect.objectContaining({ reason: "Intended: the café's CI adds it" }));

    const diff = [{ file: "CLAUDE.md", added: ["The entry point is `src/main.ts`."] }];
    expect(await itemsOf("edits")).toMatchObject([
      { state: "applied", diff },
      { state: "undone", diff },
    ]);
    expect(JSON.stringify(await get(`/ui/projects/${projects[0].id}/ledger`))).toContain("Use Redis for caching.");
    expect(await itemsOf("trend?origin=git")).toMatchObject([{ red: 4, yellow: 0 }]);
  });
});
