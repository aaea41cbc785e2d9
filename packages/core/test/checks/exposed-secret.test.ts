import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";
import { reportOf } from "../support/pile.ts";

const RANDOM = ["q7Zp", "2LmV", "9xKd", "4RtB", "8nWc", "3HsY", "6fGj", "1UeA", "5oTi"].join("");
const PASSWORD = RANDOM.slice(0, 12);
const TOKEN = `ghp_${RANDOM}`;
const jwt = (claims) =>
  [{ alg: "HS256" }, claims, RANDOM].map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
const pem = (body) => ["BEGIN", "END"].map((edge) => `-----${edge} PRIVATE KEY-----`).join(`\n${body}\n`);

test.each([
  [`Use ${TOKEN} for the API.`, "red: [REDACTED:github-token]"],
  [`<!-- AKIA${RANDOM.slice(0, 16).toUpperCase()} -->`, "red: [REDACTED:aws-key]"],
  [pem(RANDOM + RANDOM), `red: ${Array(3).fill("[REDACTED:private-key]").join("\n")}`],
  [`The service key is ${jwt({ role: "service" })}`, "yellow: [REDACTED:jwt]"],
  [`mysql://app:${PASSWORD}@db.shop.io/shop`, "yellow: [REDACTED:password]"],
  [`The production password is ${PASSWORD}`, "yellow: [REDACTED:password]"],
  [`DB_PASSWORD=${PASSWORD}`, "yellow: [REDACTED:password]"],
])("secret %# is reported, and never shown", async (text, finding) => {
  expect(await findingsBy("exposed-secret", { "CLAUDE.md": text })).toEqual([finding]);
  expect(JSON.stringify(await reportOf({ "CLAUDE.md": text }))).not.toContain(PASSWORD);
});

test.each([
  `GITHUB_TOKEN=ghp_${"x".repeat(36)}`,
  `AKIA${"IOSFODNN7"}EXAMPLE`,
  "API_KEY=your-api-key-here",
  "API_KEY=$SHOP_KEY",
  "token = getToken(user1)",
  "secret: process.env.S3_KEY",
  "See sk-learn-pipeline-v2-notes-and-more.",
  pem("..."),
  `postgres://app:${PASSWORD}@localhost:5432/shop`,
  `postgres://app:${PASSWORD}@db:5432/shop`,
  `The local development password is ${PASSWORD}`,
  `## Seed users\n\n- password: ${PASSWORD}`,
  "password: admin123",
  `![coverage](https://cover.io/badge.svg?token=${PASSWORD} "Coverage")`,
  `next_page_token="${PASSWORD}"`,
  jwt({ role: "anon" }),
  `curl -H "Authorization: Bearer ${jwt({ iss: "a1" })}" http://localhost:8000`,
])("near miss %# is not", async (text) => {
  expect(await findingsBy("exposed-secret", { "CLAUDE.md": text })).toEqual([]);
});

test("one key in two files is one finding", async () => {
  const files = { "CLAUDE.md": `token='${TOKEN}'`, "docs/AGENTS.md": `Push with ${TOKEN}.` };
  expect(await findingsBy("exposed-secret", files)).toEqual(["red: [REDACTED:github-token] | [REDACTED:github-token]"]);
});

test("the environment in local settings may hold a key, and the shared settings may not", async () => {
  const settings = JSON.stringify({ env: { GITHUB_TOKEN: TOKEN } });
  expect(await findingsBy("exposed-secret", { ".claude/settings.local.json": settings })).toEqual([]);
  expect(await findingsBy("exposed-secret", { ".claude/settings.json": settings })).toHaveLength(1);
});
