import { expect, test } from "vitest";
import { auditFolder } from "../../src/audit/audit-folder.ts";
import { sandbox } from "../support/disk.ts";

/** Each cite as "severity words → replacement", after the commits, alike on the disk and at the last of them. */
async function citesAfter(text, ...commits) {
  const box = sandbox({ "CLAUDE.md": text });
  for (const changes of commits) box.commit(changes);
  const [onDisk, atCommit] = await Promise.all(
    [undefined, "HEAD"].map(async (at) => {
      const { results } = await auditFolder({ dir: box.dir, env: box.env, at });
      return results.flatMap(({ result: { severity, cites } }) =>
        cites.map(({ span, replacement }) => `${severity} ${text.slice(span.start, span.end)} → ${replacement ?? "?"}`),
      );
    }),
  );
  expect(atCommit).toEqual(onDisk);
  return onDisk;
}

const move = (from, to) => ({ [from]: null, [to]: "content" });
const CHAIN = [{ "src/a.ts": "content" }, move("src/a.ts", "src/b.ts"), move("src/b.ts", "src/c.ts")];

test.each([
  ["See `./src/a.ts:12`.", ["red ./src/a.ts → ./src/c.ts"]],
  ["See `a.ts`.", ["red a.ts → c.ts"]],
  ["See [src/a.ts](src/a.ts#L3).", ["red src/a.ts → src/c.ts", "red src/a.ts → src/c.ts"]],
  ["```\nsrc/\n├── a.ts\n└── c.ts\n```", ["red a.ts → c.ts"]],
  ["See `src/{a,c}.ts`.", ["red src/{a,c}.ts → ?"]],
  ["Keep modules small (e.g., `src/a.ts`).", ["yellow src/a.ts → ?"]],
  ["See `src/C.ts`.", ["red src/C.ts → src/c.ts"]],
  ["`src/c.ts` was once `src/a.ts`.", []],
])("renames are followed to the end: %j", async (text, cites) => {
  expect(await citesAfter(text, ...CHAIN)).toEqual(cites);
});

test("a new name that has gone too is not suggested", async () => {
  expect(await citesAfter("See `src/a.ts`.", ...CHAIN, { "src/c.ts": null })).toEqual(["red src/a.ts → ?"]);
});

test("a folder is renamed with most of its files, even past an ignore rule that is out of date", async () => {
  const before = { "jobs/a.py": "one", "jobs/b.py": "two", "jobs/c.py": "three" };
  const most = { jobs: null, "work/a.py": "one", "work/b.py": "two", ".gitignore": "jobs/" };
  expect(await citesAfter("See `jobs/`.", before, most)).toEqual(["red jobs/ → work/"]);
  expect(await citesAfter("See `jobs/`.", before, { jobs: null, "work/a.py": "one" })).toEqual(["red jobs/ → ?"]);
  expect(await citesAfter("See `jobs/`.", before, { jobs: null, ".gitignore": "jobs/" })).toEqual([]);
});

test("a path that moved into a package is stale unless its section names the package", async () => {
  const commits = [{ "src/a.ts": "content" }, move("src/a.ts", "web/src/a.ts")];
  expect(await citesAfter("See `src/a.ts`.", ...commits)).toEqual(["yellow src/a.ts → web/src/a.ts"]);
  expect(await citesAfter("## Web\nSee `src/a.ts`.", ...commits)).toEqual([]);
});

test("a glob is stale once its last match has gone", async () => {
  const before = { "spec/a.rb": "one", "spec/b.py": "two" };
  const text = "See `spec/*.rb`, `spec/*.py` and `spec/*.go`.";
  expect(await citesAfter(text, before, { "spec/a.rb": null })).toEqual(["yellow spec/*.rb → ?"]);
});

test("an import follows its file", async () => {
  const commits = [{ "docs/a.md": "content" }, move("docs/a.md", "docs/b.md")];
  expect(await citesAfter("@docs/a.md", ...commits)).toEqual(["red docs/a.md → docs/b.md"]);
});

test("a script is renamed when its command moves to a new name, which needs `run` before it", async () => {
  const manifest = (scripts) => ({ "package.json": JSON.stringify({ scripts }, null, 2) });
  const commits = [manifest({ ship: "./ship.sh", report: "node r.js" }), manifest({ deploy: "./ship.sh" })];
  expect(await citesAfter("Run `pnpm run ship`, `pnpm ship` and `pnpm report`.", ...commits)).toEqual([
    "red ship → deploy",
    "red ship → ?",
    "yellow report → ?",
  ]);
});

test("a command whose manifest has gone is stale, and one that never had any is not", async () => {
  const text = "Run `make lint`.";
  expect(await citesAfter(text, { Makefile: "lint:" }, { Makefile: null })).toEqual(["yellow lint → ?"]);
  expect(await citesAfter(text, { "CMakeLists.txt": "" })).toEqual([]);
});
