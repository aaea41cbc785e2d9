import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { bundle, bundledFiles } from "../lib/bundle.mjs";
import { selfContained } from "../lib/declarations.mjs";
import { StepError } from "../lib/steps.mjs";
import { folderOf, write } from "./folder.ts";

const LAZY = "apps/server/src/lazy.cjs";

async function bundled(more: Record<string, string> = {}): Promise<string> {
  const root = folderOf({
    "package.json": '{ "type": "module" }',
    "apps/server/src/cli/main.ts": 'import("../lazy.cjs").then((lazy) => console.log(lazy.default));',
    [LAZY]: 'module.exports = require("node:path").basename("/first");',
    "apps/server/src/jobs/audit-worker.ts": "export {};",
    "apps/server/src/index.ts": "export const here = () => import.meta.url;",
    "apps/server/migrations/0000.sql": "",
    "dist/web/index.html": "",
    ...more,
  });
  await bundle(root);
  return root;
}

function runCli(root: string): string {
  return execFileSync(join(root, "dist/cli.js"), { encoding: "utf8" }).trim();
}

test("the command is executable, and a lazy CommonJS chunk can require", async () => {
  expect(runCli(await bundled())).toBe("first");
});

test("the library is an ES module that knows where it lies", async () => {
  const url = pathToFileURL(join(await bundled(), "dist/index.js")).href;
  const script = `import { here } from "${url}"; console.log(here());`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }).trim()).toBe(url);
});

test("the command runs from its code cache, and from its source when the cache is unusable", async () => {
  const root = await bundled();
  const cache = join(root, "dist", bundledFiles(join(root, "dist")).find((name) => /^cli-.*cache$/.test(name)) ?? "");
  const chunk = cache.replace(/\.cache$/, "");
  writeFileSync(chunk, readFileSync(chunk, "utf8").replace("lazy.default", '"the source"'));
  expect(runCli(root)).toBe("first");
  writeFileSync(cache, readFileSync(cache).subarray(0, 100));
  expect(runCli(root)).toBe("the source");
});

test("a part of the engine that loads late still runs from its code cache", async () => {
  const root = await bundled({
    "apps/server/src/cli/main.ts": 'import("../../../../packages/core/late.ts");',
    "packages/core/late.ts": 'console.log("cached");',
  });
  const chunk = join(root, "dist", bundledFiles(join(root, "dist")).find((name) => /^late-.*js$/.test(name)) ?? "");
  writeFileSync(chunk, readFileSync(chunk, "utf8").replace("cached", "source"));
  expect(runCli(root)).toBe("cached");
});

test("the library leaves the flags of its host alone", async () => {
  const script = `import { cachedDataVersionTag as tag } from "node:v8";
    const before = tag();
    await import("${pathToFileURL(join(await bundled(), "dist/index.js")).href}");
    console.log(tag() === before);`;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" })).toBe("true\n");
});

test("a rebuild leaves no old chunk or migration, and keeps the page", async () => {
  const root = await bundled();
  const dist = join(root, "dist");
  const oldChunk = bundledFiles(dist).find((name) => name.startsWith("lazy-"));
  rmSync(join(root, "apps/server/migrations/0000.sql"));
  write(root, { [LAZY]: 'module.exports = "second";', "apps/server/migrations/0001.sql": "" });
  await bundle(root);
  expect(runCli(root)).toBe("second");
  expect(oldChunk).toBeDefined();
  expect(bundledFiles(dist)).not.toContain(oldChunk);
  expect(readdirSync(join(dist, "migrations"))).toEqual(["0001.sql"]);
  expect(readdirSync(join(dist, "web"))).toEqual(["index.html"]);
});

test("a failed build leaves the last one working", async () => {
  const root = await bundled();
  write(root, { [LAZY]: "this test breaks the build on purpose" });
  await expect(bundle(root)).rejects.toThrow(StepError);
  expect(runCli(root)).toBe("first");
});

test("declarations import the shipped report types", () => {
  const comment = '/** Read from "disk". */\n';
  expect(selfContained(`${comment}export type { Report } from "@pilecheck/core/report/types";`)).toBe(
    `${comment}export type { Report } from "./report.js";`,
  );
});

test.each(['import type { A } from "./a.ts";', 'export * from "./a.ts";', 'type A = import("./a.ts").A;'])(
  "declarations are refused with %s",
  (line) => expect(() => selfContained(line)).toThrow('import "./a.ts"'),
);
