import { expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";

async function afterCommits(check, ...commits) {
  const { commit, audit } = sandbox();
  for (const changes of commits) commit(changes);
  return briefOf(check, await audit());
}

test.each([
  ["config/state.json", 1],
  [".planner/state.json", 0],
  ["evals/cases.json", 0],
])("a name that left %s gives %i", async (path, count) => {
  const before = { "CLAUDE.md": "- `lastTideTag`: the tag", "a.ts": "", [path]: '{\n  "name": "lastTideTag"\n}' };
  expect(await afterCommits("dead-symbol", before, { [path]: "{}" })).toHaveLength(count);
});

test.each([
  ["- Set `TIDE_BASE=main` first", 1],
  ["- Set `TIDE_BASE=$(git rev-parse HEAD)` first", 0],
])("of a variable that the code no longer reads, %j gives %i", async (text, count) => {
  const before = { "CLAUDE.md": text, "a.ts": "process.env.TIDE_BASE;" };
  expect(await afterCommits("dead-env-var", before, { "a.ts": "run();" })).toHaveLength(count);
});

test.each([
  ["- `readTideTable` (called by `plan`)", 1],
  ["- `readTideTable` (inlined into `plan`)", 0],
])("of a function that is gone, %j gives %i", async (text, count) => {
  const before = { "CLAUDE.md": text, "a.ts": "export function readTideTable() {}" };
  expect(await afterCommits("dead-symbol", before, { "a.ts": "run();" })).toHaveLength(count);
});

test.each([
  ["build", 'require "bundler/gem_tasks"', 0],
  ["build", 'require "json"', 1],
  ["spec", "RSpec::Core::RakeTask.new", 0],
  ["sound", 'require "bundler/gem_tasks"', 1],
])("the task %s, where the Rakefile now has only %j, gives %i", async (task, text, count) => {
  const before = { "CLAUDE.md": `Run \`rake ${task}\`.`, Rakefile: `task :${task} do\nend\n` };
  expect(await afterCommits("missing-script", before, { Rakefile: text })).toHaveLength(count);
});

test.each([
  ["test-tides", 1],
  ["test-SUITE", 0],
])("make %s gives %i", async (target, count) => {
  const files = { "CLAUDE.md": `Run \`make ${target}\`.`, Makefile: "build:\n\techo" };
  expect(await findingsBy("missing-script", files)).toHaveLength(count);
});

test.each([
  ["Run `pytest tests/test_tides.py::test_neap`.", 1],
  ["Run `pytest tests/test_tides.py::test_name`.", 0],
  ["The manual is in these:\n\n- `changelog.md`: releases", 1],
  ["The script fetches these into a cache:\n\n- `changelog.md`: releases", 0],
])("%j gives %i dead paths", async (text, count) => {
  const files = { "CLAUDE.md": text, "tests/test_boats.py": "", "CHANGELOG.md": "" };
  expect(await findingsBy("dead-path", files)).toHaveLength(count);
});

test.each([
  ["## Setup\n\n- Node.js 24", 1],
  ["## GitHub Actions\n\n- Node.js 24", 0],
  ["## Stack and CI\n\n- Node.js 24", 1],
])("beside Node.js 20, %j gives %i", async (text, count) => {
  expect(await findingsBy("wrong-version", { "CLAUDE.md": text, ".nvmrc": "20" })).toHaveLength(count);
});

test.each([
  ["The app in `web/` is on port 3100.", []],
  ["The dev server in `web/` is on port 3100.", ["yellow: 3100"]],
])("where only the container has the port, %j gives %j", async (text, findings) => {
  const files = { "CLAUDE.md": text, "web/Dockerfile": "EXPOSE 3100", "web/.env.example": "PORT=4100" };
  expect(await findingsBy("wrong-port", files)).toEqual(findings);
});

test.each([
  ["open --boat $TIDE_BOAT_ID", 0],
  ["open --boat ferry", 1],
])("a variable that one block sets, before a block with %j, gives %i", async (command, count) => {
  const text = `\`\`\`sh\nexport TIDE_BOAT_ID=7\n\`\`\`\n\nThen:\n\n\`\`\`sh\n${command}\n\`\`\``;
  const before = { "CLAUDE.md": text, "a.ts": "process.env.TIDE_BOAT_ID;" };
  expect(await afterCommits("dead-env-var", before, { "a.ts": "run();" })).toHaveLength(count);
});

test.each([
  ["Read `REVIEW.md` first.", 0],
  ["Read [it](REVIEW.md) first.", 1],
])("beside the command review.md, another command's %j gives %i", async (text, count) => {
  const files = { ".claude/commands/mend.md": text, ".claude/commands/review.md": "Review the change." };
  expect(await findingsBy("dead-path", files)).toHaveLength(count);
});

test.each([
  ["- Keep `CHARTS.md` in every package", 0],
  ["- Read `CHARTS.md` in every session", 1],
])("of a file that is gone, %j gives %i", async (text, count) => {
  const before = { "CLAUDE.md": text, "a.ts": "", "CHARTS.md": "# Charts" };
  expect(await afterCommits("dead-path", before, { "CHARTS.md": null })).toHaveLength(count);
});

test.each([
  ["SHOP-18 shipped.\n\n- `src/tides.ts`: the table", ["info: src/tides.ts"]],
  ["SHOP-18 covers this.\n\n- `src/tides.ts`: the table", ["yellow: src/tides.ts"]],
  ["First observed on: `src/tides.ts`", []],
])("of a file that is gone, the note %j gives %j", async (text, findings) => {
  const before = { ".serena/memories/tides.md": text, "src/a.ts": "", "src/tides.ts": "run();" };
  expect(await afterCommits("dead-path", before, { "src/tides.ts": null })).toEqual(findings);
});

test.each([
  ["- Assets: Go 1.16+ `embed` package", 0],
  ["- Language: Go 1.16+", 1],
  ["- PostgreSQL 15 (testcontainers)", 0],
  ["- PostgreSQL 15 (containers)", 1],
])("in a list of the stack, %j gives %i", async (line, count) => {
  const files = {
    "CLAUDE.md": `## Stack\n\n${line}`,
    "go.mod": "module tides\n\ngo 1.21\n",
    "compose.yaml": "services:\n  db:\n    image: postgres:16\n",
  };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});
