import { expect, test } from "vitest";
import { brief, reportOf } from "../support/pile.ts";

function entry(verdict, claim, more = {}) {
  const unsaid = { about: null, folder: "", corrects: null };
  return { id: "e1", at: "2026-05-04T09:00:00.000Z", evidence: "A test.", ...unsaid, verdict, claim, ...more };
}

async function found(ledger, files) {
  const report = await reportOf(typeof files === "string" ? { "MEMORY.md": files } : files, { ledger });
  return brief(report).map((line) => line.replace(/:.*/, ""));
}

test.each([
  ["confirmed", "Use Redis for caching.", "We decided against Redis for caching."],
  ["confirmed", "ship-cli is at 4.0.", "- ship-cli is at 3.1."],
  ["confirmed", "The API listens on port 8080.", "The API listens on port 3000."],
  ["refuted", "ship-cli is at 3.1.", "- Remember that `ship-cli` is at 3.1"],
  ["refuted", "The flaky login comes from clock skew.", "- The flaky login comes from **clock skew**"],
])("with %s %j, reports %j", async (verdict, claim, note) => {
  expect(await found([entry(verdict, claim)], note)).toEqual(["yellow settled-claim"]);
});

test.each([
  ["confirmed", "Use Redis for caching.", "Use Redis for caching."],
  ["confirmed", "Use Redis for caching.", "We decided against Redis for job queues."],
  ["confirmed", "ship-cli is at 4.0.", "## 2026-01-05\n\n- ship-cli is at 3.1."],
  ["refuted", "ship-cli is at 3.1.", "ship-cli is at 4.0."],
  ["refuted", "Use Redis for caching.", "Do not use Redis for caching."],
  ["refuted", "The flaky login comes from clock skew.", "It is false that the flaky login comes from clock skew."],
  ["refuted", "We use Node 18 and Python 3.12.", "We use Python 3.12."],
])("with %s %j, spares %j", async (verdict, claim, note) => {
  expect(await found([entry(verdict, claim)], note)).toEqual([]);
});

test("an entry holds for the disputed words, and in its folder", async () => {
  const about = [entry("confirmed", "We use Node 20 and Python 3.12.", { about: "20" })];
  expect(await found(about, "We use Python 3.11.")).toEqual([]);
  expect(await found(about, "We use Node 18.")).toEqual(["yellow settled-claim"]);
  const nested = [entry("confirmed", "ship-cli is at 4.0.", { folder: "api" })];
  expect(await found(nested, { "web/CLAUDE.md": "ship-cli is at 3.1." })).toEqual([]);
  expect(await found(nested, { "api/CLAUDE.md": "ship-cli is at 3.1." })).toEqual(["yellow settled-claim"]);
});

test("a later confirmed entry overrules those that it contradicts", async () => {
  const ledger = [
    entry("refuted", "Our ship-cli is at 4.0."),
    entry("confirmed", "ship-cli is at 3.1."),
    entry("confirmed", "ship-cli is at 4.0."),
  ];
  expect(await found(ledger, "ship-cli is at 4.0.")).toEqual([]);
  expect(await found(ledger, "ship-cli is at 3.1.")).toEqual(["yellow settled-claim"]);
});

test("one statement is one finding, and a conflict over it takes the ledger as a receipt", async () => {
  const ledger = [entry("refuted", "ship-cli is at 3.1."), entry("confirmed", "ship-cli is at 4.0.")];
  expect(await found(ledger, "ship-cli is at 3.1.")).toEqual(["yellow settled-claim"]);
  const files = { "CLAUDE.md": "ship-cli is at 4.0.", "MEMORY.md": "ship-cli is at 3.1." };
  const { findings } = await reportOf(files, { ledger });
  expect(findings.map(({ check, receipts }) => [check, receipts.at(-1).quote])).toEqual([
    ["note-against-instruction", "ship-cli is at 4.0. (confirmed: A test.)"],
  ]);
});

test("only an audit that has the ledger calls an ignore comment for it unused", async () => {
  const note = "<!-- pilecheck-ignore settled-claim: on purpose -->\nKeep commits small.";
  expect(await found(undefined, note)).toEqual([]);
  expect(await found([], note)).toEqual(["info unused-ignore"]);
});
