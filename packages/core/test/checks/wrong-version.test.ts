import { expect, test } from "vitest";
import { findingsBy, replacementsOf } from "../support/checks.ts";
import { auditMap, findingsOf, MEMORY } from "../support/pile.ts";

const WEB = {
  "package.json":
    '{ "engines": { "node": ">=22" }, "dependencies": { "react": "^19.1.0", "next": "15.2.1", "redis": "^4.0.0", "uuid": "^9.0.0" } }',
};

test.each([
  ["React 17 on Node 18", ["yellow: 17", "yellow: 18"]],
  ["## Stack\n- **Next.js**: 14.x", ["red: 14"]],
  ["## Stack\n| Tool | Version |\n|---|---|\n| Next.js | 15.1 |", ["yellow: 15.1"]],
  ["Requires Node.js >= 20.", ["red: 20"]],
  ["React 18 + TypeScript", ["yellow: 18"]],
  ["React 18+ with TypeScript", []],
  ["A React 18 frontend", ["yellow: 18"]],
  ["- Node.js (v20+)", ["yellow: 20"]],
  ["The minimum supported Node version is 20.1.", ["red: 20.1"]],
  ["React 19.2 on Node 24", []],
  ["Requires Node 24+ and React 18+.", []],
  ["Since React 18 effects run twice.", []],
  ["We migrated from React 17.", []],
  ["Node 20 breaks the build.", []],
  ["Works on Node 18, 20 and 22.", []],
  ["The next 3 steps matter.", []],
  ["We use Redis 7 and UUID v4.", []],
  ["We use Preact 10.", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("wrong-version", { ...WEB, "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["Python", "3.9+", "3.12+", { "pyproject.toml": '[project]\nrequires-python = ">=3.12"' }],
  ["Django", "4.2", "5.1", { "requirements.txt": "django~=5.0" }],
  [
    "Pydantic",
    "2.4",
    "2.9",
    { "requirements.txt": "pydantic>=1.8", "uv.lock": 'name = "pydantic"\nversion = "2.9.1"' },
  ],
  ["Go", "1.22", "1.24", { "go.mod": "module m\n\ngo 1.24.1" }],
  ["Tokio", "0.2", "1.45", { "Cargo.toml": '[dependencies]\ntokio = { version = "1.40" }' }],
  ["Rust", "2018", "2021", { "Cargo.toml": '[package]\nedition = "2021"' }],
  ["JDK", "11", "21", { "build.gradle.kts": "kotlin { jvmToolchain(17) }" }],
  ["Guava", "31", "33", { "pom.xml": `<g>33.1.0-jre</g><artifactId>guava</artifactId><version>\${g}</version>` }],
  ["Clojure", "1.10", "1.12", { "deps.edn": '{:deps {org.clojure/clojure {:mvn/version "1.12.0"}}}' }],
  ["Rails", "7.1", "7.2", { Gemfile: 'gem "rails", "~> 7.2.1"' }],
  ["Laravel", "11", "12", { "composer.json": '{ "require": { "laravel/framework": "^12.0" } }' }],
  [".NET", "8", "9", { "App.csproj": "<TargetFramework>net9.0</TargetFramework>" }],
  ["Phoenix", "1.6", "1.8", { "mix.exs": '[{:phoenix, "~> 1.7"}]' }],
  ["iOS", "15+", "17+", { "Package.swift": "platforms: [.iOS(.v17)]" }],
  ["Node.js", "20", "22", { Dockerfile: "FROM node:22-alpine AS build" }],
  ["Ruby", "3.2", "3.4", { ".tool-versions": "ruby 3.4.1" }],
])("%s is not at %s, but may be at %s", async (name, wrong, right, files) => {
  const on = (version) => findingsBy("wrong-version", { ...files, "CLAUDE.md": `Requires ${name} ${version}.` });
  expect(await on(wrong)).toEqual([expect.stringContaining(`: ${wrong.replace("+", "")}`)]);
  expect(await on(right)).toEqual([]);
});

test("the compose file settles two notes on the database", async () => {
  const notes = { [`${MEMORY}/a.md`]: "We use Postgres 14.", [`${MEMORY}/b.md`]: "We use Postgres 16." };
  const compose = { "compose.yaml": "services:\n  db:\n    image: postgres:16-alpine" };
  const serious = async (files) => (await findingsOf(files)).filter((line) => /: 1[46]/.test(line));
  expect(await serious({ ...notes, ...compose })).toEqual(["yellow wrong-version: 14"]);
  expect(await serious(notes)).toEqual(["yellow differing-values: 14 | 16"]);
});

test("the new version has as many numbers as the old, and is given only where the manifests agree", async () => {
  const pile = { ...WEB, "CLAUDE.md": "We use React 17.0." };
  expect(replacementsOf("wrong-version", await auditMap(pile))).toEqual(["19.1"]);
  const other = { "old/package.json": '{ "dependencies": { "react": "18.3.1" } }' };
  expect(replacementsOf("wrong-version", await auditMap({ ...pile, ...other }))).toEqual([undefined]);
});

test("a fixture's manifest proves nothing, and one that does not parse is named", async () => {
  const pile = { "CLAUDE.md": "We use React 17." };
  expect(await findingsBy("wrong-version", { ...pile, "test/fixtures/a/package.json": WEB["package.json"] })).toEqual(
    [],
  );
  const [{ fingerprint }] = (await auditMap({ ...pile, ...WEB })).report.findings;
  const { report, unverified } = await auditMap({ ...pile, "package.json": "{" });
  expect(report.skipped).toContainEqual({
    what: "versions and dependencies in package.json",
    why: "it does not parse",
  });
  expect(unverified).toContain(fingerprint);
});

test.each([
  ["**Current version:** 2.1.0", ["yellow: 2.1.0"]],
  ["**Current version:** 2.4.0", []],
  ["Guide version: 1.0.0", []],
])("of the project itself, %s gives %j", async (text, findings) => {
  const files = { "package.json": '{ "name": "quay", "version": "2.4.0" }', "CLAUDE.md": text };
  expect(await findingsBy("wrong-version", files)).toEqual(findings);
});

test.each([
  ["## Stack\n\n- Jackson 2.9.8", ["yellow: 2.9.8"]],
  ["## Stack\n\n- Jackson 2.19", []],
])("beside a Maven property, %j gives %j", async (text, findings) => {
  const pom = "<project><properties><jackson.version>2.19.0</jackson.version></properties></project>";
  expect(await findingsBy("wrong-version", { "CLAUDE.md": text, "pom.xml": pom })).toEqual(findings);
});

test.each([
  ["## Tech stack\n\n```\nFrontend: React 18 + Vite\n```", ["red: 18"]],
  ["## Tech stack\n\n```\nFrontend: React 19 + Vite\n```", []],
  ["## Output\n\n```\nFrontend: React 18 + Vite\n```", []],
  ["## Tech stack\n\n```yaml\nFrontend: React 18 + Vite\n```", []],
])("in a block, %j gives %j", async (text, findings) => {
  const manifest = '{ "dependencies": { "react": "^19.1.0" } }';
  expect(await findingsBy("wrong-version", { "CLAUDE.md": text, "package.json": manifest })).toEqual(findings);
});

test.each([
  ["Node 20 EOL is March 2026.", []],
  ["Validated with Node 23.11.0.", []],
  ["We use Node 20.", ["red: 20"]],
])("beside Node 22, %j gives %j", async (text, findings) => {
  expect(await findingsBy("wrong-version", { "CLAUDE.md": text, ".nvmrc": "22" })).toEqual(findings);
});

test.each([
  ["crates/AGENTS.md", 0],
  ["crates/old/AGENTS.md", 1],
])("the workspace's edition, in %s, gives %i", async (path, count) => {
  const files = {
    [path]: "We use Rust 2024 edition.",
    "Cargo.toml": '[workspace.package]\nedition = "2024"',
    "crates/old/Cargo.toml": '[package]\nname = "old"\nedition = "2021"',
  };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});
