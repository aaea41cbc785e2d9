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
