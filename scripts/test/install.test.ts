import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { missingPackages } from "../lib/install.mjs";
import { ROOT } from "../lib/paths.mjs";
import { installEnv } from "../lib/pnpm.mjs";
import { isSupportedNode } from "../lib/ready.mjs";
import { folderOf } from "./folder.ts";

test("a package that is gone from any workspace is noticed", () => {
  const root = folderOf({
    "package.json": '{ "dependencies": { "here": "1" } }',
    "node_modules/here/index.js": "",
    "apps/web/package.json": '{ "devDependencies": { "@scope/gone": "1" } }',
    "packages/.DS_Store": "",
  });
  expect(missingPackages(root)).toEqual(["apps/web/node_modules/@scope/gone"]);
});

test("the flags of an outer npm command do not reach the install, but the user's settings do", () => {
  const outer = { npm_config_global: "true", npm_config_prefix: "/usr", npm_config_loglevel: "silent" };
  expect(installEnv({ ...outer, npm_config_nodedir: "/usr" })).toEqual({
    npm_config_nodedir: "/usr",
    PILECHECK_INSTALLING: "1",
  });
});

test("only a Node that can build is accepted", () => {
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.0", "22.11.0", "22.12.0", "24.0.0"];
  expect(versions.filter(isSupportedNode)).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
});

test("the lockfile names no download address, so it works with any registry", () => {
  expect(readFileSync(join(ROOT, "pnpm-lock.yaml"), "utf8")).not.toMatch(/\btarball:/);
});

test("npm can install the root package: SQLite is its one dependency, and it names no workspace", () => {
  const manifest = readFileSync(join(ROOT, "package.json"), "utf8");
  expect(Object.keys(JSON.parse(manifest).dependencies)).toEqual(["better-sqlite3"]);
  expect(manifest).not.toContain("workspace:");
});
