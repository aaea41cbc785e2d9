import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { appending, creation, mergePlans, planOf } from "@pilecheck/core/edits/plan";
import { sql } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editedFile } from "../../../../packages/core/test/support/encodings.ts";
import { selectEdits } from "../../src/db/edits.ts";
import { temporaryOf } from "../../src/writer/atomic-file.ts";
import { undoEdit } from "../../src/writer/undo.ts";
import { createDesk } from "../support/desk.ts";

test("apply changes only the patch, and undo restores the exact bytes, for any encoding and line end", async () => {
  const { desk, dir, write } = createDesk();
  const file = join(dir, "CLAUDE.md");
  await fc.assert(
    fc.asyncProperty(editedFile, async ({ bytes, patch, expected }) => {
      writeFileSync(file, bytes);
      const { id } = await write({ summary: "Edit", patches: [patch] });
      expect(readFileSync(file)).toEqual(expected);
      undoEdit(desk, id);
      expect(readFileSync(file)).toEqual(bytes);
    }),
    { seed: 8, numRuns: 60 },
  );
});

test("the mode and a symbolic link stay, and nothing is left beside the file", async () => {
  const { dir, write, replacing, read } = createDesk({ "AGENTS.md": "old\n" });
  symlinkSync("AGENTS.md", join(dir, "CLAUDE.md"));
  chmodSync(join(dir, "AGENTS.md"), 0o764);
  await write(replacing("AGENTS.md", "old", "new"));
  expect([read("CLAUDE.md"), readlinkSync(join(dir, "CLAUDE.md"))]).toEqual(["new\n", "AGENTS.md"]);
  expect(statSync(join(dir, "AGENTS.md")).mode & 0o777).toBe(0o764);
  expect(readdirSync(dir).sort()).toEqual(["AGENTS.md", "CLAUDE.md"]);
});

test("it appends to a pile file and creates one, and undo takes both back", async () => {
  const { desk, dir, write, read } = createDesk({ "CLAUDE.md": "- a" });
  const added = planOf("Add", [appending({ path: "CLAUDE.md", text: "- a" }, "- b")]);
  const { id } = await write(mergePlans("Both", [added, creation("Create", ".claude/rules/tests.md", "Test.\n")]));
  expect([read("CLAUDE.md"), read(".claude/rules/tests.md")]).toEqual(["- a\n- b\n", "Test.\n"]);
  undoEdit(desk, id);
  expect([read("CLAUDE.md"), existsSync(join(dir, ".claude/rules/tests.md"))]).toEqual(["- a", false]);
});

test.each(["src/index.ts", "../CLAUDE.txt", ".git/CLAUDE.md"])("it does not create %s", async (path) => {
  const { dir, write } = createDesk({ "CLAUDE.md": "" });
  await expect(write(creation("Create", path, "x"))).rejects.toThrow(/outside the pile/);
  expect(existsSync(join(dir, path))).toBe(false);
});

const MANAGED = "<!-- pilecheck:managed:begin -->\nold\n<!-- pilecheck:managed:end -->\n";

test.each([
  ["CLAUDE.md", "old\n", (file) => writeFileSync(file, "mine, old\n"), /changed since the preview/],
  ["README.md", "old\n", () => {}, /outside the pile/],
  ["CLAUDE.md", MANAGED, () => {}, /pilecheck generates this part/],
  ["CLAUDE.md", "old\n", (file) => chmodSync(file, 0o444), /read-only/],
  ["CLAUDE.md", "old\n", (file) => linkSync(file, `${file}.copy`), /hard link/],
  [
    "CLAUDE.md",
    "old\n",
    (file) => {
      renameSync(file, join(file, "../../elsewhere.md"));
      symlinkSync("../elsewhere.md", file);
    },
    /outside the pile/,
  ],
])("it refuses %s with %j (%#)", async (path, text, meanwhile, message) => {
  const { desk, dir, write, replacing, read } = createDesk({ [path]: text });
  const plan = replacing(path, "old", "new");
  meanwhile(join(dir, path));
  const before = read(path);
  await expect(write(plan)).rejects.toThrow(message);
  expect([read(path), selectEdits(desk.db, {})]).toEqual([before, []]);
});

test("when a second file cannot be written, the first is put back", async () => {
  const { desk, dir, write, replacing, read } = createDesk({ "CLAUDE.md": "old", "AGENTS.md": "old" });
  mkdirSync(temporaryOf(join(dir, "AGENTS.md")));
  const plan = mergePlans("Both", [replacing("CLAUDE.md", "old", "new"), replacing("AGENTS.md", "old", "new")]);
  await expect(write(plan)).rejects.toThrow(/Cannot write AGENTS.md/);
  expect([read("CLAUDE.md"), read("AGENTS.md")]).toEqual(["old", "old"]);
  expect(selectEdits(desk.db, {})).toMatchObject([{ state: "failed" }]);
});

test("undo refuses to overwrite a later edit, and works once that is undone", async () => {
  const { desk, write, replacing, read } = createDesk({ "CLAUDE.md": "one" });
  const first = await write(replacing("CLAUDE.md", "one", "two"));
  const second = await write(replacing("CLAUDE.md", "two", "three"));
  expect(() => undoEdit(desk, first.id)).toThrow(/has changed since this edit/);
  undoEdit(desk, second.id);
  expect(undoEdit(desk, first.id).state).toBe("undone");
  expect(read("CLAUDE.md")).toBe("one");
  expect(() => undoEdit(desk, first.id)).toThrow(/undone already/);
});

test("edits and their events cannot be changed or deleted", async () => {
  const { desk, write, replacing } = createDesk({ "CLAUDE.md": "one" });
  await write(replacing("CLAUDE.md", "one", "two"));
  const changes = ["update edits set summary = ''", "delete from edits", "update edit_events set at = ''"];
  for (const change of [...changes, "delete from edit_events"]) {
    expect(() => desk.db.run(sql.raw(change))).toThrow(
      expect.objectContaining({ cause: expect.objectContaining({ message: expect.stringMatching(/append-only/) }) }),
    );
  }
});
