import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  [{ "CLAUDE.md": "<!-- pilecheck-ignore: fine -->\nSee [a](a.md)." }, []],
  [
    { "CLAUDE.md": "<!-- pilecheck-ignore [dead-path]: fine -->\nSee [a](a.md).\n\nSee [b](b.md)." },
    ["red dead-path: b.md"],
  ],
  [
    { "CLAUDE.md": "- [a](a.md)\n<!-- pilecheck-ignore dead-path: fine -->\n- [b](b.md)\n- [c](c.md)" },
    ["red dead-path: a.md", "red dead-path: c.md"],
  ],
  [
    { "CLAUDE.md": "<!-- pilecheck-ignore dead-import: x -->\nSee [a](a.md)." },
    ["red dead-path: a.md", "info unused-ignore: <!-- pilecheck-ignore dead-import: x -->"],
  ],
  [
    {
      "CLAUDE.md": "<!-- pilecheck-ignore dead-path: x -->\nHello.",
      "pilecheck.config.json": '{ "levels": { "dead-path": "off" } }',
    },
    [],
  ],
  [{ "CLAUDE.md": "```\n<!-- pilecheck-ignore: an example -->\n```" }, []],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});
