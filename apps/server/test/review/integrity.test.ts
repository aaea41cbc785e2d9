import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { undoEdit } from "../../src/writer/undo.ts";
import { createQueueDesk } from "../support/queue.ts";

const RULES = "# Rules\n\nBe brief.\n";
const FILES = {
  "CLAUDE.md": RULES,
  "MEMORY.md": "# Notes\n",
  ".claude/settings.json": "{}\n",
  ".claude/skills/ship/SKILL.md": "Ship it.\n",
  ".claude/skills/ship/ship.sh": "echo ship\n",
};

async function watched() {
  const queue = await createQueueDesk(FILES);
  const { git, put } = queue;
  git("init", "-b", "main");
  git("config", "user.name", "Owner");
  git("config", "user.email", "owner@example.test");
  function commit(files, ...more) {
    put(files);
    git("add", "-A");
    git("commit", "-m", "Change", ...more);
  }
  commit({});
  await queue.watch();
  return { ...queue, commit };
}

test("nothing waits in a project that is not watched, or no longer", async () => {
  const { put, titles, watch } = await createQueueDesk(FILES);
  put({ "CLAUDE.md": "One.\n" });
  expect(await titles()).toEqual([]);
  await watch();
  put({ "CLAUDE.md": "Two.\n" });
  expect(await titles()).toEqual(["CLAUDE.md was changed"]);
  await watch(false);
  expect(await titles()).toEqual([]);
});

test("instructions, skills, hooks and the configuration are watched, and notes and code are not", async () => {
  const { put, titles, dir } = await watched();
  put({
    "MEMORY.md": "More.\n",
    "src/a.ts": "",
    ".claude/settings.json": '{"hooks":{}}',
    ".claude/hooks/start.sh": "",
  });
  put({
    ".claude/skills/ship/ship.sh": "echo other\n",
    "pilecheck.config.json": '{"exclude":["CLAUDE.md"]}',
    "CLAUDE.md": "x",
  });
  rmSync(join(dir, ".claude/skills/ship/SKILL.md"));
  expect(await titles()).toEqual([
    ".claude/hooks/start.sh was added",
    ".claude/settings.json was changed",
    ".claude/skills/ship/SKILL.md was deleted",
    ".claude/skills/ship/ship.sh was changed",
    "CLAUDE.md was changed",
    "pilecheck.config.json was added",
  ]);
});

test("an approval is of the version that was shown", async () => {
  const { put, list, examine, decide } = await watched();
  put({ "CLAUDE.md": `${RULES}Be kind.\n` });
  const [first] = await list();
  expect((await examine(first)).diff).toMatchObject([{ file: "CLAUDE.md", removed: [], added: ["Be kind."] }]);
  put({ "CLAUDE.md": `${RULES}Be rude.\n` });
  await expect(decide(first, "approve")).rejects.toThrow("has changed again");
  const [second, ...others] = await list();
  expect(others).toEqual([]);
  await decide(second, "approve");
  expect(await list()).toEqual([]);
});

test("rejecting restores a changed or deleted instruction file, and deletes nothing", async () => {
  const { put, list, decide, read, dir, titles } = await watched();
  put({ "CLAUDE.md": "Other rules.\n" });
  rmSync(join(dir, ".claude/skills/ship/SKILL.md"));
  for (const item of await list()) await decide(item, "reject");
  expect([read("CLAUDE.md"), read(".claude/skills/ship/SKILL.md")]).toEqual([RULES, "Ship it.\n"]);
  put({ "AGENTS.md": "New.\n" });
  await expect(decide((await list())[0], "reject")).rejects.toThrow("deletes no file");
  rmSync(join(dir, "AGENTS.md"));
  expect(await titles()).toEqual([]);
});

test("the writer's edit and its undo are approved, but not on top of another's change", async () => {
  const { desk, write, replacing, titles, list, put } = await watched();
  const edit = await write(replacing("CLAUDE.md", "brief", "short"));
  expect(await titles()).toEqual([]);
  expect((await list(true))[0].decidedBy).toBe("edit");
  undoEdit(desk, edit.id);
  expect(await titles()).toEqual([]);
  put({ "CLAUDE.md": `${RULES}Be rude.\n` });
  await write(replacing("CLAUDE.md", "brief", "short"));
  expect(await titles()).toEqual(["CLAUDE.md was changed"]);
});

test("the owner's commits are approved, but not another's, nor the owner's on top of that", async () => {
  const { commit, titles, list } = await watched();
  commit({ "CLAUDE.md": `${RULES}One.\n` });
  commit({ "CLAUDE.md": `${RULES}Two.\n`, "AGENTS.md": "New.\n" });
  expect(await titles()).toEqual([]);
  expect((await list(true))[0].decidedBy).toBe("commit");
  commit({ "CLAUDE.md": `${RULES}Three.\n` }, "--author", "Other <other@example.test>");
  expect(await titles()).toEqual(["CLAUDE.md was changed"]);
  commit({ "CLAUDE.md": `${RULES}Three.\nFour.\n` });
  expect(await titles()).toEqual(["CLAUDE.md was changed"]);
});

test("a pulled commit waits even with the owner's address on it", async () => {
  const { git, root, folder, titles } = await watched();
  git("clone", ".", join(root, "other"));
  folder("other", { "CLAUDE.md": "Other rules.\n" });
  git(
    "-C",
    join(root, "other"),
    "-c",
    "user.name=Owner",
    "-c",
    "user.email=owner@example.test",
    "commit",
    "-am",
    "Change",
  );
  git("pull", "--ff-only", join(root, "other"), "main");
  expect(await titles()).toEqual(["CLAUDE.md was changed"]);
});
