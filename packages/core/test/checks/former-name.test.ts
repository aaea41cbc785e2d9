import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";
import { auditMap } from "../support/pile.ts";

const clusters = (...lines) => findingsOfKind(["name-cluster"], { "CLAUDE.md": lines.join("\n") });

test("the old name drifts where it is used, and not where the rename is told", async () => {
  const { results } = await auditMap({
    "package.json": '{ "name": "heron-api" }',
    "CLAUDE.md": "Start `egret-api` first.\n`heron-api` was once `egret-api`.",
  });
  expect(results).toMatchObject([
    { finding: { check: "former-name", receipts: [{ line: 1 }] }, result: { cites: [{ replacement: "heron-api" }] } },
  ]);
});

test.each([
  "We renamed egret-api to heron-api.",
  "heron-api (formerly egret-api) serves the till.",
  "heron-api, previously called egret-api, serves the till.",
  "`egret-api` is now called `heron-api`.",
  "The heron-api package was renamed from egret-api.",
])("%s tells of a rename", async (line) => {
  expect(await clusters("Start egret-api first.", line)).toEqual(["info former-name: egret-api"]);
});

test.each([
  ["Start egret-api first.", "egret-api will be renamed to heron-api."],
  ["The old egret-api URL redirects.", "heron-api was once egret-api."],
  ["2025-03-01: deployed egret-api.", "heron-api was once egret-api."],
  ["Deploy it to Harbour first.", "Log in with Quay Pass (formerly Harbour Login)."],
  ["Each Ticket has a seat.", "We renamed Ticket to FerryTicket."],
  ["Start with `loadTides`.", "`loadTides` is now called only at dawn."],
  ["Start with `loadTides`.", "`showTides` previously called `loadTides` twice."],
  ["Each Basket has lines.", "Basket::put (renamed from Basket::add) takes one."],
  ["Each user has a name.", "We renamed `name` to `title`."],
])("%s is no drift beside %s", async (...lines) => {
  expect(await clusters(...lines)).toEqual([]);
});
