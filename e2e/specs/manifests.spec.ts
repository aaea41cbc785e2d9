import { expect, test } from "../fixtures/test.ts";

// Parsers load lazily, and a bundle may give them another shape than the unit tests see.
test("the built program parses YAML, TOML and JSON with comments", ({ machine }) => {
  const { path } = machine.project("kelp", {
    "CLAUDE.md": "We use Postgres 14 and Python 3.9.\n\nRun `task glaze` and `deno task fire`.\n",
    "compose.yaml": "services:\n  db:\n    image: postgres:16\n",
    "Taskfile.yml": "version: '3'\ntasks:\n  build: {}\n",
    "pyproject.toml": '[project]\nrequires-python = ">=3.12"\n',
    "deno.jsonc": '{ /* tasks */ "tasks": { "build": "" } }',
  });
  const { findings } = JSON.parse(machine.run("audit", path).stdout);
  expect(findings.map(({ message }: { message: string }) => message).sort()).toEqual([
    'Taskfile.yml has no task "glaze"',
    "compose.yaml has Postgres 16, not 14",
    'deno.jsonc has no task "fire"',
    "pyproject.toml has Python >=3.12, not 3.9",
  ]);
});
