import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runGit } from "@pilecheck/core";
import { expect, test } from "vitest";
import { isMidOperation } from "../../src/jobs/git-operation.ts";
import { createScratch } from "../support/scratch.ts";

test("git's lock holds an audit back, unless a crash left it long ago", async () => {
  const folder = createScratch().folder("shop", { "CLAUDE.md": "" });
  const env = { PATH: process.env.PATH, HOME: folder };
  await runGit(folder, ["init"], { env });
  expect(await isMidOperation(folder, env)).toBe(false);
  const lock = join(folder, ".git/index.lock");
  writeFileSync(lock, "");
  expect(await isMidOperation(folder, env)).toBe(true);
  utimesSync(lock, 0, 0);
  expect(await isMidOperation(folder, env)).toBe(false);
});
