import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const stale = (files) => findingsOfKind(["stale"], files);
const SCRIPTS = { "package.json": '{"scripts":{"test":"vitest"}}' };

test.each([
  ["- [Step 4: run the migrations with `npm run migrate`]", 0],
  ["- Step 4: run the migrations with `npm run migrate`", 1],
  ["- [db] Run the migrations with `npm run migrate` [once]", 1],
  ["- Migrations, ej: `npm run migrate`", 0],
])("%j gives %i", async (line, count) => {
  expect(await stale({ ...SCRIPTS, "CLAUDE.md": line })).toHaveLength(count);
});

test.each([
  ["stories", 0],
  ["shop", 1],
])("a note in %s/ gives %i", async (folder, count) => {
  expect(await stale({ ...SCRIPTS, [`memory-bank/${folder}/coupons.md`]: "Run `npm run migrate`." })).toHaveLength(
    count,
  );
});

test.each([
  ["Use Python 3.10+ native union syntax.", 0],
  ["Use Python 3.10+.", 1],
])("%j beside Python 3.13 gives %i", async (line, count) => {
  const files = { "pyproject.toml": '[project]\nrequires-python = ">=3.13"\n', "CLAUDE.md": line };
  expect(await stale(files)).toHaveLength(count);
});
