import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox, write } from "../support/disk.ts";
import { ENCODINGS } from "../support/encodings.ts";
import { brief, findingsOf } from "../support/pile.ts";

const configured = (settings) => ({ "pilecheck.config.json": JSON.stringify(settings) });

test.each([
  ["NFC", "NFD"],
  ["NFD", "NFC"],
])("a glob in %s matches a file name in %s", async (globForm, nameForm) => {
  const files = {
    ["notes/décisions.md".normalize(nameForm)]: "See [a](a.md).",
    [".claude/rules/périmé.md".normalize(nameForm)]: "See [b](b.md).",
  };
  const settings = {
    include: ["notes/décisions.md".normalize(globForm)],
    exclude: [".claude/rules/périmé.md".normalize(globForm)],
  };
  expect(await findingsOf({ ...files, ...configured(settings) })).toEqual(["yellow dead-path: a.md"]);
});

test("spaces around a glob or a name do not count", async () => {
  const settings = { include: [" notes "], glossary: { "workspace ": [" tenant "] } };
  expect(await findingsOf({ "notes/a.md": "Each tenant has one owner.", ...configured(settings) })).toEqual([
    "info spelling-variants: tenant",
  ]);
});

test.each(Object.entries(ENCODINGS))(
  "the user's configuration is read as %s, with comments and CRLF",
  async (_, save) => {
    const box = sandbox({ "café.md": "See [a](a.md)." });
    write(box.home, { "config.json": save('// Mine.\r\n{ "include": ["café.md",], }\r\n') });
    expect(brief(await box.audit({ userConfigPath: join(box.home, "config.json") }))).toEqual([
      "yellow dead-path: a.md",
    ]);
  },
);
