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
  ["a path", { "CLAUDE.md": "MailWorker is in `apps/mail-worker/`." }],
  ["aliases", { ...MAIL, ...settings({ aliases: { "mail-worker": ["MailWorker"] } }) }],
  ["distinct names", { ...MAIL, ...settings({ distinct: [["mail-worker", "MailWorker"]] }) }],
])("%s makes none", async (_, files) => {
  expect(await clusters(files)).toEqual([]);
});

test("it runs without the code too", async () => {
  expect(await clusters(MAIL, { code: false })).toEqual(["info spelling-variants: mail-worker | MailWorker"]);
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
  const text = "Mail Worker uses Redis.\nWe deploy Mail Worker daily.\nRestart `mail-worker` after.";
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
