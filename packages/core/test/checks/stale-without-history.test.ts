import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

/** Each text, as the instructions beside these files, is reported at these words. */
function cases(check, files, rows) {
  test.each(rows)(`${check}: %s gives %j`, async (text, findings) => {
    expect(await findingsBy(check, { ...files, "CLAUDE.md": text })).toEqual(findings);
  });
}

cases("dead-dependency", { "package.json": '{ "dependencies": { "valibot": "1" } }' }, [
  ["Every form goes through Yup.", ["yellow: Yup"]],
  ["Schemas are written with Joi.", ["yellow: Joi"]],
  ["Every form goes through Valibot.", []],
  ["No form goes through Yup.", []],
]);

cases("wrong-style", { ".prettierrc": '{ "singleQuote": true, "printWidth": 90, "tabWidth": 4 }', "a.ts": "" }, [
  ["| Rule | Setting |\n|---|---|\n| Line width | 110 |", ["yellow: 110"]],
  ["| Rule | Setting |\n|---|---|\n| Indent size | 2 spaces |", ["yellow: 2"]],
  ["| Rule | Python | TypeScript |\n|---|---|---|\n| Line width | 110 | 90 |", []],
  ["- **Quote style**: double", ["yellow: double"]],
  ["- **Quotes**: double in markup, single elsewhere", []],
  ["Strings use double quotes.", ["yellow: double"]],
  ["Keep lines to at most 70 characters.", ["yellow: 70"]],
  ["Keep commit lines to at most 70 characters.", []],
]);

const KILN = {
  "src/kiln.ts": "export function heatUp() {}",
  "src/index.ts": 'export * from "clay";',
  ".env.example": "OVEN_HOST=\n# OVEN_TRACE=1",
};

cases("dead-symbol", KILN, [
  ["Use `coolDown()` from `src/kiln.ts`.", ["yellow: coolDown"]],
  ["The `GlazeMixer` class is defined in `kiln.ts`.", ["yellow: GlazeMixer"]],
  ["| Where | Name |\n|---|---|\n| `src/kiln.ts` | `GlazeMixer` |", ["yellow: GlazeMixer"]],
  ["| Page | Name |\n|---|---|\n| `src/kiln.ts` | `GlazeMixer` |", []],
  ["Use `heatUp()` from `src/kiln.ts`.", []],
  ["Use `coolDown()` from `src/index.ts`.", []],
  ["Call `coolDown()` in `src/kiln.ts` to debug.", []],
  ["`coolDown()` is slow, as `src/kiln.ts` shows.", []],
]);

cases("dead-env-var", KILN, [
  ["The environment's `FIRE_LEVEL` is read by `src/kiln.ts`.", ["yellow: FIRE_LEVEL"]],
  ["The environment needs `FIRE_HOST`, listed in `.env.example`.", ["yellow: FIRE_HOST"]],
  ["The environment needs `OVEN_TRACE`, listed in `.env.example`.", []],
]);

cases("dead-path", { "lib/net/dial.rb": "", "lib/disk/cache.rb": "", "lib/net/tls/pin.rb": "", "specs/net/a.rb": "" }, [
  ["- `lib/net/`: sockets\n  - `cache.rb`: keeps replies", ["yellow: cache.rb"]],
  ["- `lib/net/`: sockets\n  - `pin.rb`: checks keys", []],
  ["- `lib/net/`: sockets\n  - Uses: `cache.rb`", []],
  ["- Sockets in `lib/net/` lean on\n  - `cache.rb`", []],
  ["Socket checks are in `spec/net/`.", ["yellow: spec/net/"]],
  ["Socket checks are in `spec/web/`.", []],
  ["The sibling `harbor` repository has `lib/net/moor.rb`.", []],
  ["This repository has `lib/net/moor.rb`.", ["yellow: lib/net/moor.rb"]],
]);

const WORKSPACE = {
  "package.json": '{ "devDependencies": { "knip": "5" } }',
  "site/package.json": '{ "name": "site" }',
  "kit/package.json": '{ "name": "kit", "scripts": { "ladle": "ladle serve", "knip": "knip" } }',
  "Cargo.toml": '[features]\nzip = []\n[dependencies]\nserde = { version = "1", optional = true }',
  "compose.yml": "services:\n  queue:\n    image: nats",
  "compose.dev.yml": "services:\n  mail:\n    image: mailpit",
};

cases("missing-script", WORKSPACE, [
  ["Run `pnpm -F site ladle`.", ["yellow: ladle"]],
  ["Run `pnpm -F kit ladle` and `pnpm -F site knip`.", []],
  ["Run `cargo test --features zip,tar`.", ["red: tar"]],
  ['Run `cargo check --features="tar zip"`.', ["red: tar"]],
  ['Run `cargo test -F "serde tokio/full default"`.', []],
  ["Run `cargo install ripgrep --features pcre2` and `cargo run -- --features tar`.", []],
  ["Run `docker compose restart queue broker`.", ["yellow: broker"]],
  ["Run `docker-compose exec -T broker sh`.", ["yellow: broker"]],
  ["Run `docker compose exec queue npm audit` and `docker compose up -d mail`.", []],
  ["Run `docker compose up --profile debug` and `docker compose logs service-name`.", []],
]);

cases("missing-script", { "compose.yml": "include:\n  - ../base.yml" }, [["Run `docker compose logs broker`.", []]]);

cases(
  "wrong-version",
  { Dockerfile: "FROM node:22-alpine", ".nvmrc": "18", "Cargo.toml": '[package]\nedition = "2024"' },
  [
    ["**Docker image**: `node:18-alpine`", ["yellow: 18"]],
    ["**Docker image**: `node:22-alpine`", []],
    ["Small tags such as `node:16-alpine` pull faster.", []],
    ["Rust, edition 2021", ["yellow: 2021"]],
    ["Rust, edition 2024", []],
  ],
);

test.each([
  ["# Project status\n- Current version: 2.0.1", ["yellow: 2.0.1"]],
  ["# Project status\n- Current version: 3.2.0", []],
  ["# The parser library\n- Current version: 2.0.1", []],
])("the note %s gives %j", async (text, findings) => {
  const files = { "package.json": '{ "name": "kiln", "version": "3.1.0" }', "memory-bank/techContext.md": text };
  expect(await findingsBy("wrong-version", files)).toEqual(findings);
});
