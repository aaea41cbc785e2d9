import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";
import { sandbox, write } from "../support/disk.ts";

const CODE = { "src/cart.ts": "export const total = 0;", "package.json": "{}" };
const TESTS = { "src/cart.test.ts": 'test("adds up", () => {});' };
const after = (text, later, earlier = {}) => inbox("wrong-absence", { "CLAUDE.md": text, ...CODE, ...earlier }, later);

describe("a lack of the whole project", () => {
  test.each([
    ["No test framework is configured yet.", TESTS, "No test framework is configured yet"],
    ["The project does not have any automated tests.", TESTS, "does not have any automated tests"],
    ["- **Testing**: not set up", TESTS, "Testing**: not set up"],
    ["There is no test runner or linter.", { "eslint.config.js": "" }, "no test runner or linter"],
    ["No formatter.", { "package.json": '{ "devDependencies": { "prettier": "3" } }' }, "No formatter"],
    ["There is no test script.", { "package.json": '{ "scripts": { "test": "vitest" } }' }, "no test script"],
    ["No CI/CD yet.", { ".github/workflows/ci.yml": "- run: npm test" }, "No CI/CD yet"],
    ["No Cursor rules found.", { ".cursor/rules/a.mdc": "Be brief." }, "No Cursor rules found"],
  ])("is refuted by what came later: %s", async (text, later, words) => {
    expect(await after(text, later)).toEqual([`yellow: ${words}`]);
    // What the writer had before their eyes is not what they meant.
    expect(await after(text, { "notes.txt": "" }, later)).toEqual([]);
  });

  test.each([
    "There are no tests for the parser.",
    "If there are no tests, write some.",
    "Make sure that no tests fail.",
    "There were no tests, and there is no test.py.",
    "## Frontend\n\nNo tests yet.",
  ])("is not claimed by %s", async (text) => {
    expect(await after(text, TESTS, { "frontend/app.ts": "" })).toEqual([]);
  });

  test("is that of the part which its heading names", async () => {
    const later = { "frontend/app.test.ts": TESTS["src/cart.test.ts"] };
    expect(await after("## Frontend\n\nNo tests yet.", later)).toEqual(["yellow: No tests yet"]);
  });

  test.each([
    ["No tests yet.", { "test_login.py": "print(login())" }],
    ["No tests yet.", { "examples/shop/cart.test.ts": TESTS["src/cart.test.ts"] }],
    ["No CI.", { ".github/workflows/pages.yml": "- run: npm run deploy" }],
    ["No test script.", { "package.json": '{ "scripts": { "test": "echo none" } }' }],
  ])("%s still holds beside %j", async (text, later) => {
    expect(await after(text, later)).toEqual([]);
  });

  test("of source code ends with its first file, and not with a script", async () => {
    const first = { "CLAUDE.md": "There is no source code yet." };
    expect(await inbox("wrong-absence", first, CODE)).toEqual(["yellow: no source code yet"]);
    expect(await inbox("wrong-absence", first, { "scripts/setup.py": "" })).toEqual([]);
  });
});

describe("a path that is said not to be there", () => {
  const TAX = { "src/tax/rates.ts": "" };

  test.each([
    ["- `src/tax/` - rates (planned)", "src/tax/"],
    ["```\nsrc/\n├── cart.ts\n└── tax/  # not yet implemented\n```", "tax/"],
    ["`src/tax/rates.ts` does not exist yet.", "src/tax/rates.ts"],
    ["There is no `src/tax/rates.ts`.", "src/tax/rates.ts"],
    ["- [ ] Create `src/tax/rates.ts`", "src/tax/rates.ts"],
  ])("is reported once it has come: %s", async (text, words) => {
    expect(await after(text, TAX)).toEqual([`yellow: ${words}`]);
    expect(await after(text, { "notes.txt": "" }, TAX)).toEqual([]);
  });

  test.each([
    ["- `src/tax/` - rates (planned)", { "src/tax/README.md": "", "src/tax/.gitkeep": "" }],
    ["- [ ] Review `src/tax/rates.ts`", TAX],
    ["If there is no `src/tax/rates.ts`, ask.", TAX],
  ])("is not refuted in %s", async (text, later) => {
    expect(await after(text, later)).toEqual([]);
  });
});

test("a line that is not committed has no age", async () => {
  const { commit, audit, dir } = sandbox();
  commit({ "CLAUDE.md": "# Shop", ...CODE });
  commit(TESTS);
  write(dir, { "CLAUDE.md": "No tests yet." });
  expect((await audit()).findings.filter(({ check }) => check === "wrong-absence")).toEqual([]);
});
