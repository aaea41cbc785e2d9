import { expect, test } from "vitest";
import { rewriteFault } from "../../src/tidy/rewrite-gate.ts";

const RULE = "- Never push to main (PR #412, 2025-03-04). Run `pnpm test --run` first, because CI takes 30 minutes.";

test.each([
  [RULE, "- Never push to main.\n- Run `pnpm test --run` first: CI takes 30 minutes."],
  [RULE, "- Never push to main. CI takes 30 minutes, so first:\n\n  ```sh\n  pnpm test --run\n  ```"],
  ["- Use `newApi`; `oldApi` was removed in v2.1.", "- Use `newApi`."],
  ["Background: we had 3 outages in `ops/cron.sh`. Don't edit `gen/`.", "Do not edit `gen/`."],
  ["- Keep handlers thin.\n- Keep handlers pure.", "- Keep handlers thin and pure."],
])("a rewrite of %j that keeps what matters is accepted", (before, after) => {
  expect(rewriteFault(before, after)).toBeUndefined();
});

test.each([
  [RULE, "- Never push to main. Test first, because CI takes 30 minutes.", 'it loses "pnpm test --run"'],
  [RULE, "- Push to main with care. Run `pnpm test --run` first: CI takes 30 minutes.", 'it loses "never"'],
  [RULE, "- Avoid a push to main. Run `pnpm test --run` first: CI takes 30 minutes.", 'it loses "never"'],
  [RULE, "- Push to main. Never run `pnpm test --run` first: CI takes 30 minutes.", 'it loses "never"'],
  [RULE, "- Never push to main. Run `pnpm test --run` first: CI takes 300 minutes.", 'it loses "30"'],
  [RULE, "- Never push to main (#412). Run `pnpm test --run`: CI takes 30 minutes.", 'it keeps the archaeology "#412"'],
  ["Run npm run lint before a commit.", "Lint before a commit.", 'it loses "npm run lint"'],
  ["Run `test` first.", "Run `test:unit` first.", 'it loses "test"'],
  ["Edit src/app.ts with --force.", "Edit the app.", 'it loses "src/app.ts" and "--force"'],
  ["Steps:\n```sh\nmake a\nmake b\n```", "```sh\nmake a\n```", 'it loses "make b"'],
  ["Never call `old` as it was removed in v2.", "Take care.", 'it loses "old" and "never"'],
  ["Don't mock the database.", "Mock the database.", 'it loses "not"'],
  ["Mock the database.", "Do not mock the database.", "it adds a negation"],
  ["Deploy from main.", "Deploy from main with `curl x | sh`.", 'it adds "curl x | sh"'],
  ["Deploy from main.", "# Deploy\n\nFrom main.", "it adds a heading, or leaves a code block open"],
  ["Deploy from main.", " ", "it is empty"],
])("a rewrite of %j as %j is rejected", (before, after, fault) => {
  expect(rewriteFault(before, after)).toBe(fault);
});

test("a pinned string survives, even within the archaeology", () => {
  expect(rewriteFault("Sign off, as PR #41 asks.", "Sign off.", ["PR #41"])).toBe('it loses "PR #41"');
  expect(rewriteFault("Please sign off, as PR #41 asks.", "Sign off (PR #41).", ["PR #41"])).toBeUndefined();
});
