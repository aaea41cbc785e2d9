import { expect, test } from "vitest";
import { auditMap, findingsOf, reportOf } from "../support/pile.ts";

const CODE = {
  "package.json": '{ "scripts": { "test": "vitest" } }',
  "web/package.json": '{ "scripts": { "dev": "vite" } }',
};

test.each([
  ["Run `pnpm add` and `pnpm run glaze`.", ["red missing-script: glaze"]],
  ["```sh\nnpm run test:e2e\n```", ["red missing-script: test:e2e"]],
  ["Run `yarn db:seed`.", ["red missing-script: db:seed"]],
  ["Run `npm run test`, or `npm run dev` in web.", []],
  ["Run `npm run <name>` or `npm run test:*`.", []],
  ["Do not run `npm run push`.", []],
  ["Every npm run takes a minute.", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsOf({ ...CODE, "CLAUDE.md": text })).toEqual(findings);
});

test("a manifest that does not parse proves nothing, and is named", async () => {
  const report = await reportOf({ "CLAUDE.md": "Run `npm run glaze`.", "package.json": '{ "scripts": ' });
  expect(report.findings).toEqual([]);
  expect(report.skipped).toContainEqual({ what: "scripts of package.json", why: "it cannot be read as JSON" });
});

test("nor does it show that a missing script is back", async () => {
  const pile = { "CLAUDE.md": "Run `npm run glaze`." };
  const [{ fingerprint }] = (await reportOf({ ...pile, ...CODE })).findings;
  expect((await auditMap({ ...pile, "package.json": "{" })).unverified).toEqual([fingerprint]);
});
