import { expect, test } from "vitest";
import { toSnapshot } from "../../src/audit/snapshot.ts";
import { compareProjects } from "../../src/shared/compare.ts";
import { auditMap } from "../support/pile.ts";

async function disputes(...texts: string[]) {
  const projects = texts.map(async (text, at) => {
    const { sharedClaims } = toSnapshot(await auditMap({ "CLAUDE.md": text }));
    return { id: `p${at}`, name: `p${at}`, path: `/w/p${at}`, claims: sharedClaims };
  });
  return compareProjects(await Promise.all(projects)).map(({ finding }) => finding.kind);
}

test.each([
  ["The `atlas` server is live.", "Host atlas was never set up.", "contradiction"],
  ["ci.wren.test is up and running.", "`ci.wren.test` has been decommissioned.", "contradiction"],
  ["The atlas VPS is at 10.0.0.4.", "The atlas host is at 10.0.0.9.", "disagreement"],
  ["The atlas box runs Debian 11.", "The atlas box runs Debian 12.", "disagreement"],
  ["The shared Postgres listens on port 5432.", "The shared Postgres runs on port 5433.", "disagreement"],
  ["The user prefers tabs.", "User prefers spaces over tabs.", "contradiction"],
  ["The user likes emoji in replies.", "The user does not want emoji in replies.", "contradiction"],
  ["User's timezone is Europe/Oslo.", "The user's time zone: Asia/Tokyo", "disagreement"],
])("%s against %s is one %s", async (a, b, kind) => {
  expect(await disputes(a, b)).toEqual([kind]);
});

test.each([
  ["Use pnpm. The database is Postgres 14.", "Never use pnpm. The database is Postgres 16."],
  ["The staging server is live.", "The staging server was never set up."],
  ["The dev server runs on port 3000.", "The dev server runs on port 4000."],
  ["The atlas server is live.", "The boreas server was never set up."],
  ["The atlas server is live.", "2025-01-04: the atlas server was not set up."],
  ["Once the atlas server is live, deploy.", "The atlas server was never set up."],
  ["The atlas box runs Debian 12.", "The atlas box runs Postgres 16."],
  ["The user prefers tabs in this project.", "The user prefers spaces."],
  ["The atlas server is live. The atlas server was never set up.", "Nothing."],
])("%s beside %s is nothing", async (a, b) => {
  expect(await disputes(a, b)).toEqual([]);
});
