import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  [
    { "CLAUDE.md": "mail_worker uses Redis.\nThe Mail Worker uses Vite." },
    ["info spelling-variants: mail_worker | Mail Worker"],
  ],
  [{ "CLAUDE.md": "Use Redis for error handling.\nUse Vite for error-handling." }, []],
  [
    {
      "CLAUDE.md": "mail-worker uses Redis.\nMailWorker uses Vite.",
      "pilecheck.config.json": '{ "aliases": { "mail-worker": ["MailWorker"] } }',
    },
    [],
  ],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});
