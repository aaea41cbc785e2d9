import { renameSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digest, listFiles, refresh } from "../lib/stamps.mjs";
import { folderOf, write } from "./folder.ts";

function refreshIn(root: string, work: () => Promise<void>): Promise<void> {
  const inputs = () => digest(root, ["src"]);
  return refresh(join(root, "state/stamp"), { inputs, outputs: () => digest(root, ["out"]), work });
}

async function builds(root: string, meanwhile = () => {}): Promise<boolean> {
  let built = false;
  await refreshIn(root, async () => {
    write(root, { "out/a.js": "built" });
    meanwhile();
    built = true;
  });
  return built;
}

test.each<[string, boolean, (root: string) => void]>([
  ["nothing changed", false, () => {}],
  ["a source was only touched", false, (root) => utimesSync(join(root, "src/a.ts"), 1, 1)],
  ["a source was edited", true, (root) => write(root, { "src/a.ts": "b" })],
  ["a source was added", true, (root) => write(root, { "src/b.ts": "" })],
  ["a source was renamed", true, (root) => renameSync(join(root, "src/a.ts"), join(root, "src/b.ts"))],
  ["the output was deleted", true, (root) => rmSync(join(root, "out"), { recursive: true })],
  ["the output was cut short", true, (root) => write(root, { "out/a.js": "bu" })],
])("when %s, building again is %s", async (_, expected, change) => {
  const root = folderOf({ "src/a.ts": "a" });
  expect(await builds(root)).toBe(true);
  change(root);
  expect(await builds(root)).toBe(expected);
});

test("a file saved during the build is built next time", async () => {
  const root = folderOf({ "src/a.ts": "a" });
  await builds(root, () => write(root, { "src/a.ts": "b" }));
  expect(await builds(root)).toBe(true);
});

test("failed work is tried again", async () => {
  const root = folderOf({ "src/a.ts": "a" });
  await expect(refreshIn(root, () => Promise.reject(new Error("no")))).rejects.toThrow("no");
  expect(await builds(root)).toBe(true);
});

test("tests and packages are no input, but a source folder of that name is", () => {
  const root = folderOf({ "p/test/a.ts": "", "p/node_modules/b.js": "", "p/src/test/c.ts": "", "p/d.json": "" });
  expect(listFiles(root, ["p", "absent"])).toEqual(["p/d.json", "p/src/test/c.ts"]);
});
