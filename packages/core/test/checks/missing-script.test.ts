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
  ["Run `pnpm lint`, `yarn tsc` or `bun build`.", ["red missing-script: lint"]],
  ["Run `pnpm anything` or `npm test`.", []],
  ["Run `cd web && npm run test`.", ["red missing-script: test"]],
  ["Run `pnpm -C web run test`, or `pnpm -C web dev`.", ["red missing-script: test"]],
  ["Generate the types with `npm run types`.", ["red missing-script: types"]],
  ["Run the gates (e.g., `npm run check`), and `npm run x --if-present`.", []],
  ["Do not run `npx skyhook push`.", []],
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

const MAKE = {
  Makefile: "include mk/*.mk rules\nbuild: a\n\tcc\nship-%:\n\tgo",
  "mk/a.mk": "lint:",
  rules: "fmt vet:",
};
const TASK = {
  "Taskfile.yml": "includes:\n  db: ./db\ntasks:\n  build: { aliases: [b] }",
  "db/Taskfile.yml": "tasks:\n  up: {}",
};
const CARGO = { "Cargo.toml": '[package]\nname = "shop"', "src/bin/seed.rs": "", "examples/tour/main.rs": "" };

// Each row: the project, commands that work or that a plugin may supply, one that cannot work, and its finding.
test.each([
  [
    {
      "web/package.json": '{ "name": "@shop/web", "scripts": { "dev": "" } }',
      "package.json": '{ "scripts": { "lint": "" }, "devDependencies": { "lint-staged": "1" } }',
    },
    ["pnpm --filter @shop/web dev", "yarn workspace @shop/web dev", "pnpm lint-staged"],
    "pnpm -F web lint",
    "red: lint",
  ],
  [{ "deno.json": '{ "tasks": { "dev": "" } }' }, ["deno task dev", "deno lint"], "deno task serve", "red: serve"],
  [MAKE, ["make build lint V=1", "make vet", "make ship-eu", "make a.o"], "make -j4 build docs", "red: docs"],
  [
    { justfile: "import 'a'\nalias t := test\ntest name='x:y':\n  go", a: "@lint:" },
    ["just t", "just test a", "just lint"],
    "just docs",
    "red: docs",
  ],
  [TASK, ["task b", "task db:up"], "task db:down", "red: db:down"],
  [
    { "mise.toml": '[tasks."test:all"]\nrun = ""', "mise-tasks/db/up.sh": "" },
    ["mise run test:all", "mise run db:up", "mise install"],
    "mise run docs",
    "yellow: docs",
  ],
  [
    { "pyproject.toml": '[tool.poe.tasks]\nlint = ""' },
    ["uv run poe lint", "uv run ruff", "poetry run black"],
    "poetry run poe docs",
    "red: docs",
  ],
  [
    { "src/shop/__init__.py": "", "src/shop/cli.py": "" },
    ["python -m shop.cli", "python -m http.server"],
    "uv run python -m shop.web",
    "yellow: shop.web",
  ],
  [
    CARGO,
    ["cargo run --bin seed", "cargo run --example tour", "cargo test -p shop", "cargo deny"],
    "cargo run --bin load",
    "red: load",
  ],
  [
    { "composer.json": '{ "scripts": { "cs": "" } }' },
    ["composer cs", "composer install", "composer normalize"],
    "composer run stan",
    "red: stan",
  ],
  [
    { "mix.exs": "app: :shop", "lib/mix/tasks/a.ex": "defmodule Mix.Tasks.Shop.SeedAll do" },
    ["mix shop.seed_all", "mix credo"],
    "mix shop.drop",
    "yellow: shop.drop",
  ],
  [
    { "lib/tasks/a.rake": "namespace :shop do\n  task seed: :environment do" },
    ["bin/rails shop:seed", "rake db:migrate"],
    "bundle exec rake shop:drop",
    "yellow: shop:drop",
  ],
  [
    { "settings.gradle.kts": 'include(":app")' },
    ["./gradlew :app:lint", "./gradlew buildPlugin"],
    "./gradlew :web:test",
    "yellow: :web:test",
  ],
])("runner %#", async (project, sound, broken, finding) => {
  const own = async (commands) =>
    (await findingsOf({ ...project, "CLAUDE.md": ["```sh", ...commands, "```"].join("\n") })).filter((one) =>
      one.includes("missing-script"),
    );
  expect(await own(sound)).toEqual([]);
  expect(await own([broken])).toEqual([finding.replace(":", " missing-script:")]);
});

test("a makefile that includes one out of reach may have any target", async () => {
  expect(await findingsOf({ Makefile: "include $(KIT)/common.mk\nbuild:", "CLAUDE.md": "Run `make docs`." })).toEqual(
    [],
  );
});

test("Compose needs a file, and an editor's task its label", async () => {
  const pile = { "CLAUDE.md": "Run `docker compose up -d`, then the `free-port` VS Code task." };
  const tasks = (label) => ({ ".vscode/tasks.json": JSON.stringify({ tasks: [{ label }] }) });
  expect(await findingsOf({ ...pile, ...tasks("free-port"), "ops/compose.yaml": "" })).toEqual([]);
  expect(await findingsOf({ ...pile, ...tasks("build") })).toEqual([
    "yellow missing-script: docker compose up",
    "yellow missing-script: free-port",
  ]);
});

test("a sample project's file is not held to the root's scripts", async () => {
  const text = "Run `npm run glaze`.";
  expect(await findingsOf({ ...CODE, "tests/first-run/CLAUDE.md": text })).toEqual([]);
  expect(await findingsOf({ ...CODE, "tests/CLAUDE.md": text })).toEqual(["red missing-script: glaze"]);
});
