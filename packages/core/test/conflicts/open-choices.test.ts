import { expect, test } from "vitest";
import { disputedBetween } from "../support/conflicts.ts";

const HEAD = "# Boat\n\n- **Last Updated:** 2026-03-01 09:58 PST\n";

test.each([
  [
    "Use `query`, `mutation`, and `action` to register public functions.",
    "Do NOT use `query`, `mutation`, or `action` to register private functions.",
    "Do NOT use `query`.",
    "Use `query`.",
  ],
  ["Never use `cargo test`.", "- Prefer: `cargo nextest run` over: `cargo test`", "- Tests: `cargo test`"],
  ["## Stack\n- Formatter: Black", "- Code quality: black formatting + ruff linting", "- Formatter: ruff"],
  ["Always use pnpm.", "Run `npm install` (or its equivalent).", "Run `npm install`."],
  ["## Stack\n- Framework: Fastify", "## Stack\n- Framework: Express, etc.", "## Stack\n- Framework: Express"],
  [
    "## Stack\n- Inputs (Req 22.3.1)",
    "## Stack\n- File paths (Req 22.4.1)",
    "## Stack\n- Reqwest 22.4.1",
    "## Stack\n- Reqwest 22.3.1",
  ],
  [
    `${HEAD}- **Version:** 2.5.0`,
    "# Index\n\n**Last updated:** 2026-02-01\n**Version:** 1.5.0",
    "# Boat\n\n**Version:** 1.5.0",
    "# Boat\n\n**Version:** 2.5.0",
  ],
])("%j agrees with %j, unlike %j", async (first, agreeing, opposed, rival = first) => {
  expect(await disputedBetween(first, agreeing)).toEqual([]);
  expect(await disputedBetween(rival, opposed)).toHaveLength(1);
});

test("a word in capitals is no program", async () => {
  const ban = (name) => disputedBetween(`Don't call ${name} directly.`, `\`\`\`sh\n${name} start\n\`\`\``);
  expect(await ban("API")).toEqual([]);
  expect(await ban("gunicorn")).toHaveLength(1);
});

test("the label of a rejection is not what was rejected", async () => {
  const against = (use) => disputedBetween("Rejected Pattern: Redux", `## Stack\n\n- ${use}`);
  expect(await against("Component Pattern: atomic")).toEqual([]);
  expect(await against("State: Redux")).toHaveLength(1);
});
