import { describe, expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "src/chart.ts": "" };
const SONAR = { "src/sonar.ts": "export const ping = 1;" };
const GONE = { "src/sonar.ts": null };
const ENTRY = "- `src/sonar.ts`: probes\n";
const FILLER = "\nTides rise and fall.\n".repeat(1500);

test.each([
  [".claude/rules/probes.md", ENTRY, 1],
  [".claude/rules/probes.md", ENTRY + FILLER, 0],
  ["memory-bank/systemPatterns.md", ENTRY + FILLER, 0],
  ["CLAUDE.md", ENTRY + FILLER, 1],
  ["memory-bank/tasks.md", ENTRY, 0],
  [".kilocode/rules/memory-bank/tasks.md", ENTRY, 1],
])("a path that git saw go, in %s (case %#)", async (path, text, count) => {
  expect(await inbox("dead-path", { ...CODE, ...SONAR, [path]: text }, GONE)).toHaveLength(count);
});

test.each([
  ["Save the review in `work/reviews/`, where the team reads it.", 0],
  ["Read `work/reviews/` first.", 0],
  ["Read `src/probes/` first.", 0],
  ["Read `src/probes/sonar.ts` first.", 1],
  ["```\nsrc/probes/sonar.ts 45ms\n```", 0],
  ["```sh\nnode src/probes/sonar.ts\n```", 1],
])("a command that says %j gives %i", async (text, count) => {
  const old = { "work/reviews/a.md": "a", "src/probes/sonar.ts": "b" };
  const gone = { "work/reviews": null, "src/probes": null };
  expect(await inbox("dead-path", { ...CODE, ...old, ".claude/commands/look.md": text }, gone)).toHaveLength(count);
});

test.each([
  [".claude/commands/ship.md", "build", 0],
  [".claude/commands/ship.md", "glaze", 1],
  ["CLAUDE.md", "build", 1],
])("in %s, the removed script %s gives %i", async (path, name, count) => {
  const before = { [path]: `Run \`npm run ${name}\`.`, "package.json": `{"scripts": {\n"${name}": "tsc"\n}}` };
  expect(await inbox("missing-script", before, { "package.json": '{"scripts": {\n}}' })).toHaveLength(count);
});

test.each([
  ["CLAUDE.md", 1],
  [".claude/rules/errors.md", 0],
])("in %s, an example that git saw go gives %i", async (path, count) => {
  const before = { [path]: "A helper like `writeTideFile` adds no prefix.", "a.ts": "function writeTideFile() {}" };
  expect(await inbox("dead-symbol", before, { "a.ts": "export {};" })).toHaveLength(count);
});

describe("a layout with a part that never existed", () => {
  const layout = (part) => ({ "CLAUDE.md": `\`\`\`\nsrc/\n├── radar.ts\n├── chart.ts\n└── ${part}\n\`\`\`` });
  const GROWN = Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`lib/part${at}.ts`, `${at}`]));

  test.each([
    ["a folder, drawn before the code", [{ ...CODE, ...layout("guards/") }, GROWN], 0],
    ["a folder, drawn after it", [CODE, GROWN, layout("guards/")], 1],
    ["a folder, added to an early drawing", [{ ...CODE, ...layout("") }, GROWN, layout("guards/")], 1],
    ["a folder, in a project that stayed small", [{ ...CODE, ...layout("guards/") }], 1],
    ["a file, drawn before the code", [{ ...CODE, ...layout("guard.ts") }, GROWN], 1],
  ])("%s", async (_, commits, count) => {
    expect(await inbox("dead-path", ...commits)).toHaveLength(count);
  });
});

test.each([
  ["```sh\n# Run a single test file\npytest tests/test_main.py\n```", 0],
  ["```sh\npytest tests/test_main.py  # Run specific test file\n```", 0],
  ["```sh\n# Check the start-up\npytest tests/test_main.py\n```", 1],
  ["Do this:\n\n```\nsrc/\n├── radar.ts\n├── chart.ts\n└── Cat.ts\n```", 0],
  ["# Task Master AI - Guide\n\nEdit `src/tasks.ts`.\n\n_This guide ensures access._", 0],
  ["# Task Master AI - Guide\n\n_This guide ensures access._\n\nEdit `src/tasks.ts`.", 1],
  ["Use the object in `src/_generated/api.ts`.", 0],
  ["Ask the [owners](docs/governance).", 0],
  ["Ask the [owners](docs/owners).", 1],
  ["`src/handlers/old.ts` is empty.", 0],
  ["The path is read once at start by `src/shell.ts`.", 1],
  ["The path once lived in `src/shell.ts`.", 0],
  ["- `src/base.ts` → platform-specific parts", 1],
])("with all history, %j gives %i", async (text, count) => {
  const files = { ...CODE, "tests/test_radar.py": "", "docs/governance.md": "", "CLAUDE.md": text };
  expect(await inbox("dead-path", files)).toHaveLength(count);
});

test.each([
  ["Until a `make verify` recipe exists, run the tests.", []],
  ["Until the release, run `make verify`.", ["red: verify"]],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("missing-script", { "CLAUDE.md": text, Makefile: "test:\n\ttrue" })).toEqual(findings);
});

test.each([
  ['env_prefix = "kelp_"\nlanguage = "en"', []],
  ['name = "kelp_"\nlanguage = "en"', ["yellow: KELP_LANGUAGE"]],
])("a variable beside the settings %j gives %j", async (settings, findings) => {
  const files = {
    "CLAUDE.md": "Set the environment variables `KELP_URL` and `KELP_LANGUAGE`.",
    "config.py": `${settings}\nos.environ["KELP_URL"]`,
  };
  expect(await findingsBy("dead-env-var", files)).toEqual(findings);
});

test.each([
  [{ prettier: { printWidth: 100 } }, []],
  [{}, ["yellow: Prettier"]],
])("Prettier beside the settings %j gives %j", async (settings, findings) => {
  const manifest = JSON.stringify({ dependencies: { zod: "1.0.0" }, ...settings });
  const files = { "CLAUDE.md": "The project uses Prettier.", "package.json": manifest };
  expect(await findingsBy("dead-dependency", files)).toEqual(findings);
});

test.each([
  ["bot/CLAUDE.md", "This is outside the Bun workspace.\n\nStart with `npm install`.", 0],
  ["bot/CLAUDE.md", "Start with `npm install`.", 1],
  ["CLAUDE.md", "This is a Bun workspace.\n\nStart with `npm install`.", 1],
  [".claude/rules/docker-best-practices.md", "Start with `npm ci`.", 0],
])("in %s, %j beside Bun's lockfile gives %i", async (path, text, count) => {
  expect(await findingsBy("wrong-package-manager", { [path]: text, "bun.lock": "" })).toHaveLength(count);
});

test.each([
  ["web/assets/vue.common.dev.js", 0],
  ["web/src/scope.js", 1],
])("a function that left %s gives %i", async (path, count) => {
  const before = { ...CODE, "CLAUDE.md": "Clean up with `onScopeEnd()`.", [path]: "function onScopeEnd() {}" };
  expect(await inbox("dead-symbol", before, { [path]: null })).toHaveLength(count);
});

test.each([
  ["Decide in `src/sonar.ts`.", { "CLAUDE.md": "@docs/decisions/010-probes.md" }, "docs/decisions/010-probes.md", 0],
  ["Decide in `src/sonar.ts`.", { "CLAUDE.md": "@docs/probes.md" }, "docs/probes.md", 1],
  ["Decide in `src/sonar.ts`.", {}, "docs/decisions/CLAUDE.md", 1],
  [ENTRY, {}, ".serena/memories/prober_v2.8.0.md", 0],
  [ENTRY, {}, ".serena/memories/prober_v2.md", 1],
  [`# Probes\n\n## Audit - December 22, 2025 (Updated)\n\n### Files\n\n${ENTRY}`, {}, ".serena/memories/probes.md", 0],
  ["That repo's `sonar.ts` makes the schema.", {}, "CLAUDE.md", 0],
  ["This repo's `sonar.ts` makes the schema.", {}, "CLAUDE.md", 1],
])("%j beside %j in %s gives %i", async (text, more, path, count) => {
  expect(await inbox("dead-path", { ...CODE, ...SONAR, ...more, [path]: text }, GONE)).toHaveLength(count);
});

test.each([
  ["Use `openBoat()` from `boats/test`.", 0],
  ["The fixtures lie in `boats/test`.", 1],
])("after a package's folder went, %s gives %i", async (text, count) => {
  const before = { "packages/boats/test/a.ts": "a", "packages/boats/b.ts": "", "CLAUDE.md": text };
  expect(await inbox("dead-path", before, { "packages/boats/test": null })).toHaveLength(count);
});

test.each([
  ["The `.story.ts` files are parsed.", { "src/a.story.ts": "", ".story/a": "" }],
  ["- **App.axaml/App.axaml.cs**: start\n- `src/radar.ts`: scans\n- `src/chart.ts`: draws", { "src/App.axaml": "" }],
  ["Write \\[settings\\](./config.md) with a space.", {}],
])("%j names no missing path", async (text, files) => {
  expect(await inbox("dead-path", { ...CODE, ...files, "CLAUDE.md": text })).toEqual([]);
});

test.each([
  ["```kotlin\nfun plot(command: CreateTideCommand) {}\n```", 0],
  ["```kotlin\nimport tides.CreateTideCommand\n```", 1],
  ["| Instead of | Use |\n|---|---|\n| `CreateTideCommand` | the form |", 0],
  ["| Type | Use |\n|---|---|\n| `CreateTideCommand` | the form |", 1],
  ["## CreateTideCommand pattern", 0],
  ["- [Mend CreateTideCommand](#top)", 0],
])("of a type that git saw go, %j gives %i", async (text, count) => {
  const before = { "CLAUDE.md": text, "a.kt": "class CreateTideCommand {}" };
  expect(await inbox("dead-symbol", before, { "a.kt": "package tides" })).toHaveLength(count);
});

test.each([
  ["```sh\nmake html  # If Makefile exists\n```", "Makefile", "", 0],
  ["```sh\nmake html  # The pages\n```", "Makefile", "", 1],
  ["Run `docker compose up`.", "docker-compose.yml", "docker-compose.yml", 0],
  ["Run `docker compose up`.", "docker-compose.yml", "", 1],
])("%j, after %s went with %j ignored, gives %i", async (text, path, ignored, count) => {
  const before = { "CLAUDE.md": text, [path]: "html:\n" };
  expect(await inbox("missing-script", before, { [path]: null, ".gitignore": ignored })).toHaveLength(count);
});

test.each([
  ["Run `npm run glaze` (from `../kiln/`).", []],
  ["Run `npm run glaze` (from time to time).", ["red: glaze"]],
])("%s gives %j", async (text, findings) => {
  const files = { "CLAUDE.md": text, "package.json": '{ "scripts": { "dev": "vite" } }' };
  expect(await findingsBy("missing-script", files)).toEqual(findings);
});
