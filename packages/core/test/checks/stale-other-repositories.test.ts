import { expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

async function afterCommits(check, ...commits) {
  const { commit, audit } = sandbox();
  for (const changes of commits) commit(changes);
  return briefOf(check, await audit());
}

const submodule = (path) => ({ ".gitmodules": `[submodule "${path}"]\n\tpath = ${path}\n\turl = ../other.git\n` });

const TIDES = {
  "CLAUDE.md": "- `readTideTable()`: reads it",
  "main.ts": "run();",
  "tides/table.ts": "export function readTideTable() {}",
};
const REMOVAL = { "tides/table.ts": null };

test.each([
  ["with no submodule", [REMOVAL], 1],
  ["beside an older submodule", [submodule("charts"), REMOVAL], 1],
  ["as a submodule came", [{ ...REMOVAL, ...submodule("packages/app") }], 0],
  ["from a folder that later became a submodule", [REMOVAL, submodule("tides")], 0],
  ["as the last submodule did", [submodule("charts"), { ...REMOVAL, ".gitmodules": null }], 1],
])("a function that left %s", async (_, commits, count) => {
  expect(await afterCommits("dead-symbol", TIDES, ...commits)).toHaveLength(count);
});

test.each([
  [{}, 1],
  [submodule("app"), 0],
])("a dependency that left along with %j gives %i", async (changes, count) => {
  const before = { "CLAUDE.md": "We test with Jest.", "package.json": '{ "devDependencies": { "jest": "^29.0.0" } }' };
  const after = { "package.json": '{ "devDependencies": { "semver": "^7.0.0" } }', ...changes };
  expect(await afterCommits("dead-dependency", before, after)).toHaveLength(count);
});

test.each([
  [{}, 1],
  [submodule("billing"), 0],
])("a name that git never saw, beside %j, gives %i", async (more, count) => {
  const files = {
    "CLAUDE.md": "- `loadInvoice()`: reads one\n- `saveInvoice()`: stores one",
    "main.ts": "function saveInvoice() {}",
  };
  expect(await findingsBy("dead-symbol", { ...files, ...more })).toHaveLength(count);
});

test.each([
  ['{ "skills": { "tides": { "source": "harbour/skills" } } }', 0],
  ['{ "skills": { "tide": { "source": "harbour/skills" } } }', 1],
  ['{ "skills": ', 1],
])("a skill's dead link beside the lockfile %s gives %i", async (lock, count) => {
  const files = { ".claude/skills/tides/SKILL.md": "See [the moon](../moon/SKILL.md).", "skills-lock.json": lock };
  expect(await findingsBy("dead-path", files)).toHaveLength(count);
});

test.each([
  ["<!-- rtk-instructions v2 -->\n\nRun `pnpm install`.\n\n<!-- /rtk-instructions -->", 0],
  ["<!-- rtk-instructions v2 -->\n\n<!-- /rtk-instructions -->\n\nRun `pnpm install`.", 1],
])("beside npm's lockfile, %j gives %i", async (text, count) => {
  const files = { "CLAUDE.md": text, "package.json": "{}", "package-lock.json": "{}" };
  expect(await findingsBy("wrong-package-manager", files)).toHaveLength(count);
});
