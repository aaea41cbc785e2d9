import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

const PNPM = { "pnpm-lock.yaml": "" };

test.each([
  ["Use npm.", PNPM, ["yellow: npm"]],
  ["```sh\nyarn install\n```", PNPM, ["yellow: yarn"]],
  ["- **Package manager**: Poetry", { "uv.lock": "" }, ["yellow: Poetry"]],
  ["Use npm.", {}, []],
  ["Use npm.", { ...PNPM, "site/package-lock.json": "" }, []],
  ["Use pnpm.", PNPM, []],
  ["Never use npm.", PNPM, []],
  ["Run `npm run build`.", PNPM, []],
  ["Users get it with `npm install kelp`.", PNPM, []],
  ["```sh\npnpm install\nnpm install\n```", PNPM, []],
])("%s beside %j gives %j", async (text, files, findings) => {
  expect(await findingsBy("wrong-package-manager", { ...files, "CLAUDE.md": text })).toEqual(findings);
});
