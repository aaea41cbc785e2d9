import { expect, test } from "vitest";
import { cutCase, isStillReported } from "../../src/cases/saved-case.ts";
import { fixablesOf } from "../../src/edits/fixes/index.ts";
import { mapTree } from "../../src/tree/map-tree.ts";
import { auditMap } from "../support/pile.ts";

const FILES = {
  "package.json": '{\n  "scripts": {\n    "test": "node --test"\n  }\n}',
  "src/main.ts": "const tradeSecret = 1;",
  "CLAUDE.md": [
    "# Shop",
    "- Our margin is thin.",
    "- The entry point is `src/boot.ts`, says kim@harbour-books.io.",
    "- Run `npm run deploy` to release.",
    "- ship-cli is at 3.1.",
  ].join("\n"),
  ".claude/rules/tools.md": "- ship-cli is at 4.0.",
};

async function caseOf(check, files = FILES) {
  const finding = fixablesOf(await auditMap(files)).find((one) => one.check === check);
  return cutCase(finding, mapTree(files), "2026-06-01");
}

test.each(["dead-path", "missing-script", "differing-values"])("a case of %s shows it, and no more", async (check) => {
  const saved = await caseOf(check);
  expect(await isStillReported(saved)).toBe(true);
  expect(JSON.stringify(saved)).not.toMatch(/margin|tradeSecret|kim@/);
});

test("a case passes once the words are no longer reported", async () => {
  const saved = await caseOf("dead-path");
  expect(await isStillReported({ ...saved, files: { ...saved.files, "src/boot.ts": "" } })).toBe(false);
});

test("a finding that redaction takes away gives no case", async () => {
  const token = ["ghp", "k3Jq9ZxT7mWb2LpV8nRc5YdH1sGf6AeU0oXi"].join("_");
  const files = { "CLAUDE.md": `Push with ${token} only.` };
  const finding = fixablesOf(await auditMap(files)).find(({ kind }) => kind === "security");
  expect(await cutCase(finding, mapTree(files), "2026-06-01")).toBeUndefined();
});
