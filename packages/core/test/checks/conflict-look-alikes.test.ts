import { expect, test } from "vitest";
import { disputedBetween, disputedIn } from "../support/conflicts.ts";

const importing = (name, from) => `# Errors\n\nFor each message, import it so: \`import { ${name} } from "${from}"\`\n`;

test.each([
  [importing("showError", "@/lib/errors"), importing("showAuthFault", "@/lib/errors")],
  ["Python >= 3.12 required.", "In Python 3.9 and later, lists take annotations."],
  ["- Files: `snake_case.py`", "- Files: `kebab-case.tsx`"],
  ["Required fields use `Field`.", "Optional fields use `Field`."],
  ["No unit tests.", "```sh\nnpm test  # Runs the Playwright tests\n```"],
  ["Prices are read from `data/price-list.json`.", "Causes:\n\n- `data/price-list.json` deleted"],
  ["Prices are read from `data/price-list.json`.", "Each run replaces `data/price-list.json` entirely."],
])("%s is compatible with %s", async (one, other) => {
  expect(await disputedBetween(one, other)).toEqual([]);
});

test.each([
  [importing("showError", "@/lib/errors"), importing("showError", "@/util/faults")],
  ["Python >= 3.12 required.", "Python >= 3.9 required."],
  ["- Files: `PascalCase.tsx`", "- Files: `kebab-case.tsx`"],
  ["Docstrings are required.", "Docstrings are optional."],
  ["No unit tests.", "```sh\nnpm test  # Runs the tests\n```"],
  ["Prices are read from `data/price-list.json`.", "Changes:\n\n- `data/price-list.json` deleted"],
  ["Prices come from `feeds/price-list.ts`.", "The feed replaces `feeds/price-list.ts` entirely."],
])("%s is not compatible with %s", async (one, other) => {
  expect(await disputedBetween(one, other)).toHaveLength(1);
});

test("two generations of a thing in one routine are no versions of it", async () => {
  const steps = "1. Trigger V1 test run\n2. Read the results\n3. Trigger V2 test run\n";
  expect(await disputedIn({ "CLAUDE.md": steps })).toEqual([]);
});

test.each([
  ["- 75 character line limit for public pages\n- 88 character line limit for private pages", 0],
  ["- C# files use tab indentation\n- XAML files use 2-space indentation", 0],
  ["- Use Redux for global state\n- Keep it small\n- Use Jotai for component state", 0],
  ["- 75 character line limit\n- 88 character line limit", 1],
  ["- Use Redux for state\n- Use Jotai for state", 1],
])("neighbours that each name a case of their own: %j gives %i", async (text, count) => {
  expect(await disputedIn({ "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["Flag any PR that:", 0],
  ["Routine work:", 1],
])("a list under %j gives %i", async (lead, count) => {
  const found = await disputedBetween(
    "**Never edit any file under `vendor/charts/`.**",
    `${lead}\n- Edits files under \`vendor/charts/\` directly.`,
  );
  expect(found).toHaveLength(count);
});

test.each([
  ["@quay/shared/src/index.ts", "packages/shared/src/index.ts", 0],
  ["/tmp/tp.mjs", "/tmp/probe.mjs", 0],
  ["@quay/shared/src/index.ts", "packages/charts/src/index.ts", 1],
])("copies with %s and %s give %i", async (one, other, count) => {
  const copy = (path) =>
    `# Types\n\n- Keep them flat\n- Every shared type is exported from \`${path}\`\n- Name them well`;
  expect(await disputedBetween(copy(one), copy(other))).toHaveLength(count);
});

test.each([
  ["MIGRATION.md", 0],
  ["STACK.md", 1],
])("a package's notes on its releases are of other days: %s gives %i", async (name, count) => {
  const files = { "CLAUDE.md": `The database is Postgres 16.\n\n@${name}`, [name]: "The database is Postgres 14." };
  expect(await disputedIn(files)).toHaveLength(count);
});

test.each([
  ["input", 0],
  ["Input", 1],
])("a tick for <Input> beside a cross for <%s> gives %i", async (name, count) => {
  const text = `- ✅ \`<Input value={depth} />\` — it exists\n- ❌ \`<${name} value={depth} />\` — too bare`;
  expect(await disputedIn({ "CLAUDE.md": text })).toHaveLength(count);
});
