import { expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;" };

test.each([
  ["tickets/open", []],
  ["tickets/imports", ["red: tickets/imports/"]],
])("emptying %s gives %j", async (folder, found) => {
  const first = { [`${folder}/7.md`]: "Fix", "tickets/done/6.md": "Ship", "CLAUDE.md": `- \`${folder}/\`: pages` };
  expect(await inbox("dead-path", first, { [folder]: null })).toEqual(found);
});

test("a diagram stays with the folder that it names, after most of its files have moved to another", async () => {
  const names = ["a.rs", "b.rs", "c.rs", "d.rs"];
  const drawn = ["Cargo.toml", "main.rs", "serve.rs", ...names].map((name) => `├── ${name}`).join("\n");
  const kept = { "lsp/Cargo.toml": "", "lsp/main.rs": "", "lsp/serve.rs": "", "core/Cargo.toml": "" };
  const moved = Object.fromEntries(names.map((name) => [`core/${name}`, ""]));
  expect(await findingsBy("dead-path", { ...kept, ...moved, "CLAUDE.md": `\`\`\`\nlsp/\n${drawn}\n\`\`\`` })).toEqual(
    names.map((name) => `yellow: ${name}`),
  );
});

test.each([
  ["Start with `agents/toc.md`.", { ".agents/toc.md": "" }, ["yellow: agents/toc.md"]],
  ["Start with `agents/toc.md`.", { ".agents/tides.md": "" }, []],
  ["The API serves `/api/charts.js`.", { "api/charts/a.go": "" }, []],
  ["The API loads `/api/charts.js`.", { "api/charts/a.go": "" }, ["yellow: /api/charts.js"]],
  ["- `src/domainName/index.ts`: one for each table", CODE, []],
  ["- `src/domainList/index.ts`: one for each table", CODE, ["yellow: src/domainList/index.ts"]],
  ["See [notes](notes.md) (created when a run fails).", CODE, []],
  ["See [notes](notes.md) (created by hand).", CODE, ["red: notes.md"]],
  ["- `src/sdk.ts`: the SDK (downloaded)", CODE, []],
  ["Nooit `src/sonar.ts` gebruiken.", CODE, []],
  ["Altijd `src/sonar.ts` gebruiken.", CODE, ["yellow: src/sonar.ts"]],
  ["## Files modified/created\n\n- `src/sonar.ts`", CODE, []],
  ["## Files\n\n- `src/sonar.ts`", CODE, ["yellow: src/sonar.ts"]],
])("%j beside %j gives %j", async (text, files, found) => {
  expect(await findingsBy("dead-path", { "CLAUDE.md": text, ...files })).toEqual(found);
});

test.each([
  ["You can add these to your `package.json`:", []],
  ["The scripts of `package.json`:", ["red: test:unit"]],
])("a script from a sample under %j gives %j", async (lead, found) => {
  const sample = '```json\n{\n  "test:unit": "mocha"\n}\n```';
  const files = { "CLAUDE.md": `${lead}\n\n${sample}\n\nRun \`npm run test:unit\`.`, "package.json": "{}" };
  expect(await findingsBy("missing-script", files)).toEqual(found);
});

test.each([
  ["cargo add tides", []],
  ["cargo tides", ["yellow: tides"]],
])("once Cargo.toml has gone, %s gives %j", async (command, found) => {
  const first = { ...CODE, "Cargo.toml": "[package]", "CLAUDE.md": `Run \`${command}\`.` };
  expect(await inbox("missing-script", first, { "Cargo.toml": null })).toEqual(found);
});

test.each([
  ["config.yaml", []],
  ["tide_tables.yaml", ["yellow: tide_tables.yaml"]],
])("%s without backticks, and gone from some folder, gives %j", async (name, found) => {
  const first = { ...CODE, [`tool/${name}`]: "a: 1", "CLAUDE.md": `- ${name}: what the app reads` };
  expect(await inbox("dead-path", first, { tool: null })).toEqual(found);
});

test.each([
  ["backup-docs", 0],
  ["backup-service", 1],
])("the instructions in %s have %i stale paths", async (folder, count) => {
  expect(await findingsBy("dead-path", { [`${folder}/CLAUDE.md`]: "See [tides](tides.md)." })).toHaveLength(count);
});

const LARAVEL = { "composer.json": '{ "require": { "laravel/scout": "^11.0" } }' };
const CRATE = { "Cargo.toml": '[package]\nname = "tides"\n\n[dependencies]\nwindows = "0.60"' };
const GO = { "go.mod": "module tides\n\ngo 1.26.1" };

test.each([
  ["- laravel/scout (SCOUT) - v10", LARAVEL, 1],
  ["- laravel/scout (SCOUT) - v11", LARAVEL, 0],
  ["The mux works with Go 1.22+ method routing.", GO, 0],
  ["The mux works with Go 1.22+.", GO, 1],
  ["The shell is set to Go 1.20 (for other projects).", GO, 0],
  ["The shell is set to Go 1.20.", GO, 1],
  ["## Stack\n\n- Windows 11", CRATE, 0],
  ["## Stack\n\n- Windows 0.52", CRATE, 1],
])("%j beside %j has %i wrong versions", async (text, files, count) => {
  expect(await findingsBy("wrong-version", { "CLAUDE.md": text, ...files })).toHaveLength(count);
});
