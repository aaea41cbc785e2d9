import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";
import { auditMap } from "../support/pile.ts";

const clusters = (files, options?) => findingsOfKind(["name-cluster"], files, options);
const settings = (config) => ({ "pilecheck.config.json": JSON.stringify(config) });
const MAIL = { "CLAUDE.md": "mail-worker uses Redis.\nMailWorker uses Vite." };

test.each([
  ["mail_worker uses Redis.\nThe Mail Worker uses Vite.", "mail_worker | Mail Worker"],
  ["Restart `auth-service` first.\nTokens come from AuthSvc.", "auth-service | AuthSvc"],
  ["We ship TideTable today.\nUsers love Tidetable.", "TideTable | Tidetable"],
  ["syncTides runs once.\n`sync_tides` needs a key.", "syncTides | sync_tides"],
  ["We log in with Tide Pass.\nAsk for tide-pass.\nTest with tide-pass.", "Tide Pass | tide-pass | tide-pass"],
  ["`tide_feed` uses lazy loading.\nPrefer lazy loading for `TideFeed`.", "tide_feed | TideFeed"],
  ["Throttle with Quay::Guard.\nBans come from Quay Guard.", "Quay::Guard | Quay Guard"],
  ["Style with Tailwind CSS.\nColours come from TailwindCSS.", "Tailwind CSS | TailwindCSS"],
  ["Style with Tide Kit 4.\nColours come from TideKit v4.", "Tide Kit | TideKit"],
  ["Tidetable is slow.\nUsers love TideTable.", "Tidetable | TideTable"],
])("%j is a cluster", async (text, names) => {
  expect(await clusters({ "CLAUDE.md": text })).toEqual([`info spelling-variants: ${names}`]);
});

test.each([
  ["grammar", { "CLAUDE.md": "Use Redis for error handling.\nUse Vite for error-handling." }],
  ["a heading", { "CLAUDE.md": "# Login Form\n\nRender `LoginForm` once." }],
  ["prose about a class", { "CLAUDE.md": "Render `LoginForm` once. Errors go on the Login Form." }],
  [
    "a class beside its file",
    { "CLAUDE.md": "`AuthService` is in `auth-service`.", "src/auth-service.ts": "export class AuthService {}" },
  ],
  ["a field and its words", { "CLAUDE.md": "Log `berthId` once. Show the Berth ID too." }],
  ["a column and its field", { "CLAUDE.md": "Read `berthId` once.\nThe column is `berth_id`." }],
  ["an instance and its class", { "CLAUDE.md": "Read `tideAPI` once.\nIts type is `TideApi`." }],
  ["a product and its package", { "CLAUDE.md": "We log in with Tide Pass.\nInstall `tide-pass` first." }],
  ["a package named once", { "CLAUDE.md": "We log in with Tide Pass.\nSessions are kept by tide-pass." }],
  ["a pinned package", { "CLAUDE.md": "We use Tide Pass.\nAdd tide-pass (^2.1) here.\nAdd tide-pass (^2.1) there." }],
  ["two identifiers", { "CLAUDE.md": "Call `syncTides` once.\nThen `sync_tides` again." }],
  ["a component and its prose", { "CLAUDE.md": "Pad the TideStrip.\nLogos go in the Tide Strip." }],
  ["a product and its module", { "CLAUDE.md": "Routes open in Tide Maps.\nWe link TideMaps 10.2." }],
  ["a word and a class", { "CLAUDE.md": "Open the Logbook.\nRender a LogBook.\nKeep the logbook short." }],
  ["a word and a call", { "CLAUDE.md": "Shutdown must be quick.\nDrain it in `ShutDown()`." }],
  ["a module and its class", { "CLAUDE.md": "`tide_feed` uses lazy loading.\nMock `TideFeed` in tests." }],
  ["two classes", { "CLAUDE.md": "Write to `BerthDB`.\nRead from `BerthDatabase`." }],
  ["a title and its short form", { "CLAUDE.md": "Rows go to the Harbour DB.\nBack up the Harbour Database." }],
  ["a compound", { "CLAUDE.md": "The till is launch-ready.\nIt counts as Launch Ready." }],
  ["a spelling that is ruled out", { "CLAUDE.md": "Call `syncTides` once.\nIt is not `sync_tides`." }],
  ["a rule on naming", { "CLAUDE.md": "Call `syncTides` once.\nSQL is in snake_case: `sync_tides`." }],
  [
    "prose about a class of the code",
    { "CLAUDE.md": "It feeds the TideChart.\nOpen the Tide Chart.", "src/chart.ts": "export class TideChart {}" },
  ],
  ["a path", { "CLAUDE.md": "MailWorker is in `apps/mail-worker/`." }],
  ["aliases", { ...MAIL, ...settings({ aliases: { "mail-worker": ["MailWorker"] } }) }],
  ["distinct names", { ...MAIL, ...settings({ distinct: [["mail-worker", "MailWorker"]] }) }],
])("%s makes none", async (_, files) => {
  expect(await clusters(files)).toEqual([]);
});

test("it runs without the code too", async () => {
  expect(await clusters(MAIL, { code: false })).toEqual(["info spelling-variants: mail-worker | MailWorker"]);
});

test("the project's slug counts where no code asks for it", async () => {
  const beside = (text) => clusters({ "AGENTS.md": "# Tide Shop", "CLAUDE.md": text }, { project: "/w/tide-shop" });
  expect(await beside("Welcome to tide-shop.")).toEqual(["info spelling-variants: Tide Shop | tide-shop"]);
  expect(await beside("Run `tide-shop` first.")).toEqual([]);
});

test("the project's name in capitals is only stressed", async () => {
  const beside = (text) => clusters({ "AGENTS.md": "# Tide Shop", "CLAUDE.md": text }, { project: "/w/tide-shop" });
  expect(await beside("We say: TIDE SHOP IS LIVE.")).toEqual([]);
  expect(await beside("We say that tide-shop is live.")).toHaveLength(1);
});

test("a slug in backticks counts where it is the usual name", async () => {
  const title = "We launched Tide Shop.\nUsers love Tide Shop.\n";
  const beside = (times) => clusters({ "CLAUDE.md": title + "We worked on `tide-shop`.\n".repeat(times) });
  expect(await beside(4)).toHaveLength(1);
  expect(await beside(3)).toEqual([]);
});

test("an inner capital is drift even where the code has both", async () => {
  const code = { "src/a.ts": "export const names = ['TideTable', 'Tidetable'];" };
  expect(await clusters({ "CLAUDE.md": "We ship TideTable today.\nUsers love Tidetable.", ...code })).toHaveLength(1);
});

async function clusterOf(files) {
  return (await auditMap(files)).results.find(({ finding }) => finding.kind === "name-cluster").result;
}

test("the code's spelling is the one to write", async () => {
  expect(await clusterOf({ ...MAIL, "mail-worker/main.go": "" })).toMatchObject({
    cites: [{ claim: "MailWorker", replacement: "mail-worker" }, { replacement: undefined }],
    spellings: [
      { text: "mail-worker", inCode: true },
      { text: "MailWorker", inCode: false },
    ],
  });
});

test("a display name that the pile prefers is not replaced by the code's", async () => {
  const text = "Mail Worker uses Redis.\nWe deploy Mail Worker daily.\n`mail-worker` needs a key.";
  const { cites } = await clusterOf({ "CLAUDE.md": text, "mail-worker/main.go": "" });
  expect(cites.map(({ replacement }) => replacement)).toEqual([undefined, undefined, undefined]);
});

test("the glossary's term replaces the others, even where it is never used itself", async () => {
  const files = {
    "CLAUDE.md": "Tenant ids are secret. Bill each tenant.",
    ...settings({ glossary: { workspace: ["tenant"] } }),
  };
  expect((await clusterOf(files)).cites.map(({ replacement }) => replacement)).toEqual(["Workspace", "workspace"]);
});

test("choosing a term for a cluster keeps the finding's identity", async () => {
  const chosen = await clusterOf({ ...MAIL, ...settings({ glossary: { "mail-worker": ["MailWorker"] } }) });
  expect(chosen.subject).toEqual((await clusterOf(MAIL)).subject);
});

test("a skill's names, and prose about a class, make no cluster", async () => {
  expect(await clusters({ ".claude/skills/mail/SKILL.md": MAIL["CLAUDE.md"] })).toEqual([]);
  expect(await clusters({ "CLAUDE.md": "Players get one Double-Move.\nIts type is `DoubleMove`." })).toEqual([]);
});

test("a longer name is a second cluster only if it differs in more than the shorter one", async () => {
  const beside = (name) => clusters({ "CLAUDE.md": `We ship the TideTable SDK today.\nUsers love the ${name} too.` });
  expect(await beside("Tidetable SDK")).toEqual(["info spelling-variants: TideTable | Tidetable"]);
  expect(await beside("TideTable Sdk")).toEqual(["info spelling-variants: TideTable SDK | TideTable Sdk"]);
});

test("the ids of a diagram without a fence are no names, but those in the prose after it are", async () => {
  const diagram = "flowchart LR\n  Till --> Queue\n\n  Queue --> MailWorker[Send]\n\n  class Till,MailWorker busy;";
  const files = (text) => ({ "AGENTS.md": "mail-worker uses Redis.", "CLAUDE.md": text });
  expect(await clusters(files(diagram))).toEqual([]);
  expect(await clusters(files(`${diagram}\n\nMailWorker uses Vite.`))).toHaveLength(1);
});
