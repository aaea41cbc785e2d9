import { expect, test } from "vitest";
import { diskTree } from "../../src/tree/disk-tree.ts";
import { overlayTree } from "../../src/tree/overlay-tree.ts";
import { visitFiles } from "../../src/tree/tree.ts";
import { sandbox } from "../support/disk.ts";

async function visited(tree, paths) {
  await tree.list();
  const seen = {};
  await visitFiles(tree, paths, (path, read) => {
    seen[path] = read.status === "found" ? Buffer.from(read.bytes).toString() : read.status;
  });
  return seen;
}

test("a visitor sees each file whole, be it larger than the shared buffer or smaller than the last", async () => {
  const files = { large: `${"x".repeat(1_000_000)}end`, long: "berth and cabin", short: "fare", empty: "" };
  const tree = diskTree(sandbox(files).dir);
  expect(await visited(tree, [...Object.keys(files), "gone"])).toEqual({ ...files, gone: "absent" });
});

test("a visitor sees a file as an edit would leave it", async () => {
  const { dir } = sandbox({ a: "before" });
  const tree = overlayTree(diskTree(dir), dir, new Map([[`${dir}/a`, Buffer.from("after")]]));
  expect(await visited(tree, ["a"])).toEqual({ a: "after" });
});
