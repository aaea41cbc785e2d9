import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHECKS } from "../../src/checks/index.ts";
import { mergeConfig } from "../../src/config/config.ts";
import { renderChecksPage } from "../../src/report/check-docs.ts";
import { reportOf } from "../support/pile.ts";

describe.each(CHECKS)("$id", ({ id, example }) => {
  const options = example.userSettings && { config: mergeConfig(example.userSettings) };
  const own = async (files) => (await reportOf(files, options)).findings.filter(({ check }) => check === id);

  test("reports its example, and not its near miss", async () => {
    expect(await own(example.flagged)).toHaveLength(1);
    expect(await own(example.clean)).toEqual([]);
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
