import { expect, test, vi } from "vitest";
import { sandbox } from "../support/disk.ts";
import { brief, findingsOf, reportOf } from "../support/pile.ts";

// A million files would take minutes to write, so the limit comes down to meet the disk.
vi.mock("../../src/tree/tree.ts", async (original) => ({ ...(await original()), MAX_ENTRIES: 20 }));

function withData(count) {
  return sandbox({
    "CLAUDE.md": "See [a](a.md) and [b](src/b.ts).",
    ...Object.fromEntries(Array.from({ length: count }, (_, at) => [`data/${at}.csv`, ""])),
    "src/main.ts": "",
  });
}

test("past the limit of entries a further folder is named, and no path in it is called missing", async () => {
  const [within, past] = [await withData(17).audit(), await withData(18).audit()];
  expect(brief(within)).toEqual(["red dead-path: a.md", "red dead-path: src/b.ts"]);
  expect([past.status, brief(past)]).toEqual(["ok", ["red dead-path: a.md"]]);
  expect(past.skipped).toContainEqual({ what: "src", why: "the project has more than 20 files and folders" });
});

test("imports are followed six deep, and no further", async () => {
  const chain = Array.from({ length: 8 }, (_, at) => [`${at + 1}.md`, `@${at + 2}.md`]);
  const { files } = await reportOf({ "CLAUDE.md": "@1.md", ...Object.fromEntries(chain) });
  expect(files.map(({ path }) => path)).toEqual(["1.md", "2.md", "3.md", "4.md", "5.md", "6.md", "CLAUDE.md"]);
});

const excluding = (glob) =>
  findingsOf({ "CLAUDE.md": "", "pilecheck.config.json": JSON.stringify({ exclude: [glob] }) });

test.each([
  ["a".repeat(500), "a".repeat(501)],
  ["*a*b*", "*a*b*c*"],
  ["@(a|b)", "+(a|b)"],
])("a glob may be as intricate as the manual says (%#)", async (allowed, refused) => {
  expect(await excluding(allowed)).toEqual([]);
  await expect(excluding(refused)).rejects.toThrow("too intricate");
});
