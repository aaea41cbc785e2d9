import { describe, expect, test } from "vitest";
import { runGit } from "../../src/git/run-git.ts";
import { commitTree } from "../../src/tree/commit-tree.ts";
import { diskTree } from "../../src/tree/disk-tree.ts";
import { mapTree } from "../../src/tree/map-tree.ts";
import { readTexts } from "../../src/tree/tree.ts";
import { sandbox, write } from "../support/disk.ts";

const FILES = {
  "a.md": "A",
  "docs/é b.md": "B",
  same: { link: "a.md" },
  folder: { link: "docs" },
  out: { link: "../home/secret.md" },
  inner: { link: ".git/config" },
  loop: { link: "loop" },
};

function committed() {
  const box = sandbox(FILES);
  write(box.home, { "secret.md": "secret" });
  return { ...box, head: box.commit() };
}

function ofCommit() {
  const { dir, env, head } = committed();
  return commitTree((args, input) => runGit(dir, args, { input, env }), head);
}

describe.each([
  ["the disk", async () => diskTree(committed().dir)],
  ["a commit", ofCommit],
  ["a map", async () => mapTree(FILES)],
])("a tree over %s", (_name, open) => {
  test("lists files, folders and links", async () => {
    const tree = await open();
    const listed = async (folder?) => (await tree.list(folder)).map(({ type, path }) => `${type} ${path}`).sort();
    const links = ["folder", "inner", "loop", "out", "same"].map((name) => `link ${name}`);
    expect(await listed()).toEqual(["file a.md", "file docs/é b.md", "folder docs", ...links]);
    expect(await listed("folder")).toEqual(["file folder/é b.md"]);
    expect([...(await listed("..")), ...(await listed(".git"))]).toEqual([]);
  });

  test("reads through links", async () => {
    const texts = await readTexts(await open(), ["same", "folder/é b.md", "docs", "none.md"]);
    expect(Object.fromEntries(texts)).toEqual({ same: "A", "folder/é b.md": "B" });
  });

  test.each(["out", "inner", "loop", "../home/secret.md", ".git/config"])("refuses %s", async (path) => {
    expect((await (await open()).read([path])).get(path).status).toBe("refused");
  });
});

test("the disk's ignored folders and nested checkouts stay closed, but an agent's folder does not", async () => {
  const { dir } = sandbox({ ".gitignore": "out\n.claude", "out/a": "", ".claude/a": "", "oak/.git": "", "oak/a": "" });
  const entries = await diskTree(dir, new Set([".claude"])).list();
  expect(entries.map(({ type, path }) => `${type} ${path}`).sort()).toEqual([
    "closed oak",
    "closed out",
    "file .claude/a",
    "file .gitignore",
    "folder .claude",
  ]);
});
