import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findingsInExample } from "../../src/cases/planted.ts";
import { CHECKS } from "../../src/checks/index.ts";
import { renderChecksPage } from "../../src/report/check-docs.ts";

describe.each(CHECKS)("$id", (check) => {
  const { id } = check;

  test("reports its example, and not its near miss", async () => {
    expect(await findingsInExample(check, "flagged")).toHaveLength(1);
    expect(await findingsInExample(check, "clean")).toEqual([]);
  });

  test("has a source file and a test file of its name", () => {
    expect(existsSync(new URL(`../../src/checks/${id}.ts`, import.meta.url))).toBe(true);
    expect(existsSync(new URL(`./${id}.test.ts`, import.meta.url))).toBe(true);
  });
});

// To write the page again, run this file with --update.
test("docs/checks.md is what the definitions say", async () => {
  await expect(renderChecksPage(CHECKS)).toMatchFileSnapshot("../../../../docs/checks.md");
});
