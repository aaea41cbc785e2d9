import { expect, test } from "vitest";
import { pileTexts } from "../../src/audit/pile-texts.ts";
import { auditMap } from "../support/pile.ts";

const CODE = {
  "package.json": '{ "scripts": { "test": "node --test" }, "engines": { "node": "20" } }',
  "src/main.ts": "export function startServer() {}",
};

async function gradesOf(text, options?) {
  const [{ claims }] = pileTexts(await auditMap({ ...CODE, "CLAUDE.md": text }, options));
  return claims.map(({ grade, type, evidence }) => `${grade} ${type}${evidence ? `: ${evidence}` : ""}`);
}

test.each([
  ["The entry point is `src/main.ts`.", [/^verified path: ./]],
  ["The entry point is probably `src/main.ts`.", [/^verified path: ./]],
  ["The entry point is `src/boot.ts`.", [/^doubtful path: src\/boot.ts/]],
  ["We use Node 20.", [/^verified .*package.json has 20/]],
  ["Call `startServer()` first.", [/^verified code: src\/main.ts has it/]],
  ["ship-cli is at 3.1.", [/^stated has-version$/]],
  ["ship-cli is at 3.1, I think.", [/^doubtful has-version: hedged with "I think"/]],
])("grades %j", async (text, expected) => {
  expect(await gradesOf(text)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("a rule is not verified by the command in it", async () => {
  expect(await gradesOf("Always run `npm run test`.")).toEqual(["stated does", "verified script: package.json has it"]);
});

test("a check in shadow refutes nothing", async () => {
  const settings = { levels: { "dead-path": "shadow" } };
  expect(await gradesOf("The entry point is `src/boot.ts`.", { settings })).toEqual(["stated path"]);
});
