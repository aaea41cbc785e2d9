import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const CODE = {
  "src/till.ts": "export function openTill() {}",
  "package.json": '{ "dependencies": { "react": "^19.2.0" } }',
};
const CLAIM = "The drawer is in `src/drawer.ts`.";
const stale = (files) => findingsOfKind(["stale"], { ...CODE, ...files });
const note = (name, text = CLAIM) => stale({ [`memory-bank/${name}`]: text });

test.each([
  "drawer_phase_2.md",
  "drawer_COMPLETE.md",
  "drawer-2026-03-01.md",
  "drawer_changes_summary.md",
  "drawer_design.md",
  "drawer-deprecated.md",
  "refactoring/drawer.md",
  "archive/drawer.md",
  ".backups/first/activeContext.md",
])("%s is a record or a plan, and cannot go stale", async (name) => {
  expect(await note(name)).toEqual([]);
});

test.each(["drawer.md", "project_summary.md", "when_task_completed.md", "design_patterns.md", "complete_guide.md"])(
  "%s describes the project",
  async (name) => {
    expect(await note(name)).toHaveLength(1);
  },
);

test.each([
  ["# Drawer work: complete", 0],
  ["# Drawer\n\n**Date:** 2026-03-01", 0],
  ["# Drawer\n\n**Last updated:** 2026-03-01", 1],
])("a note that opens with %j has %i findings", async (opening, count) => {
  expect(await note("drawer.md", `${opening}\n\n${CLAIM}`)).toHaveLength(count);
});

test.each([
  ["a condition", "## Drawer (if applicable)\n`src/drawer.ts`", "## Drawer\n`src/drawer.ts`"],
  ["a day to come", "## Drawer (when implemented)\n`src/drawer.ts`", "## Drawer (implementation)\n`src/drawer.ts`"],
  ["commands that were run", "## Commands executed\n`node src/drawer.ts`", "## Commands\n`node src/drawer.ts`"],
  [
    "a planned row",
    "| Part | File |\n|---|---|\n| Drawer (planned) | `src/drawer.ts` |",
    "| Part | File |\n|---|---|\n| Drawer | `src/drawer.ts` |",
  ],
  ["another checkout", "These are owned by `../bank`:\n- `src/drawer.ts`", "These are ours:\n- `src/drawer.ts`"],
  [
    "a pattern of folders",
    "Each `parts/{name}/` has these. Mind the order.\n- `src/drawer.ts`",
    "The shop has these. Mind the order.\n- `src/drawer.ts`",
  ],
  ["a home folder", "See /home/wren/shop/src/drawer.ts", "See src/drawer.ts"],
  ["a port", "## Stack\n- React: 5173", "## Stack\n- React: 17"],
  ["a count of errors", "## Stack\n- React: 0", "## Stack\n- React: 17"],
  ["a numbered stand-in", "See `src/batch-NN/`.", "See `src/batch-03/`."],
  ["a vault elsewhere", "Vault (`~/vault/`):\n- `src/drawer.ts`", "Vault:\n- `src/drawer.ts`"],
  ["a size", "## Stack\n- React: ~400 KB", "## Stack\n- React: ~18.2"],
  ["a range", "## Stack\n- React: ^19.0.0", "## Stack\n- React: ^18.0.0"],
])("%s is no stale claim", async (_, quiet, reported) => {
  expect(await stale({ "CLAUDE.md": quiet })).toEqual([]);
  expect(await stale({ "CLAUDE.md": reported })).toHaveLength(1);
});

test("prose may give a file's name a capital, and code may not", async () => {
  expect(await stale({ "setup.py": "", "CLAUDE.md": "Setup.py has the version." })).toEqual([]);
  expect(await stale({ "setup.py": "", "CLAUDE.md": "`Setup.py` has the version." })).toHaveLength(1);
});

test("a folder whose contents are ignored need not be in a checkout", async () => {
  const pile = { "CLAUDE.md": "Receipts are in `src/receipts/`." };
  expect(await stale({ ...pile, ".gitignore": "src/receipts/*" })).toEqual([]);
  expect(await stale(pile)).toHaveLength(1);
});

test("after cmake, make reads a generated file", async () => {
  const block = (first) => ({ Makefile: "all:\n", "CLAUDE.md": `\`\`\`sh\n${first} && make install\n\`\`\`` });
  expect(await stale(block("cmake .."))).toEqual([]);
  expect(await stale(block("ls"))).toHaveLength(1);
});

test("an AGENTS.md that comes with a skill is written for any project", async () => {
  expect(await stale({ ".claude/skills/tills/AGENTS.md": CLAIM })).toEqual([]);
  expect(await stale({ "src/AGENTS.md": CLAIM })).toHaveLength(1);
});

test("what a backup lists as open is history", async () => {
  const open = (path) => ({ [path]: "## Next steps\n- Gift wrapping", "LOG.md": "- Added gift wrapping" });
  expect(await findingsOfKind(["closed-but-open"], open("memory-bank/.backups/a/progress.md"))).toEqual([]);
  expect(await findingsOfKind(["closed-but-open"], open("memory-bank/progress.md"))).toHaveLength(1);
});

test("instructions in a backup are history, unless the folder is a feature of the code", async () => {
  expect(await stale({ "backup/CLAUDE.md": CLAIM })).toEqual([]);
  expect(await stale({ "packages/backup/CLAUDE.md": CLAIM })).toHaveLength(1);
});

test("a long rule file that knows no file of the project is a general guide", async () => {
  const rule = (more) => ({ ".claude/rules/style.md": `${"Write plain code.\n\n".repeat(250)}${CLAIM}\n\n${more}` });
  expect(await stale(rule(""))).toEqual([]);
  expect(await stale(rule("The till is in `src/till.ts`."))).toHaveLength(1);
});

test("a line of unknown names is about something else, unless it names a file", async () => {
  const list = (line) => ({
    "src/parts.ts": "export function readPrice() {}\nexport function readStock() {}",
    "CLAUDE.md": `## Parts\n- \`openTill\`: opens\n- \`readPrice\`: reads\n- \`readStock\`: counts\n- ${line}`,
  });
  expect(await stale(list("Bank calls (`startPayment`, `endPayment`)"))).toEqual([]);
  expect(await stale(list("`till.ts` (`startPayment`, `endPayment`)"))).toHaveLength(2);
});

test("a note that describes another project is only worth knowing", async () => {
  const paths = [..."abcdefghij"].map((name) => `- \`app/${name}.rb\``).join("\n");
  expect(await note("bank.md", paths)).toEqual([expect.stringMatching(/^info other-project/)]);
  expect(await stale({ "CLAUDE.md": paths })).toEqual([expect.stringMatching(/^yellow other-project/)]);
});
