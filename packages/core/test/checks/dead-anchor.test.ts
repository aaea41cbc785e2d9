import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

const PAGE = '# Shipping\n## 🚀 Roll `back` & retry\n## Notes\n## Notes\n<a id="keys"></a>\n\nLast step\n---';

test.each([
  ["[a](docs/ship.md#undo)", ["yellow dead-anchor: #undo"]],
  ["# Rules\n[a](#rules) and [b](#style)", ["yellow dead-anchor: #style"]],
  ["[a](docs/ship.md#-roll-back--retry), [b](docs/ship.md#notes-1), [c](docs/ship.md#keys)", []],
  ["[a](docs/ship.md#last-step), [b](docs/ship.md#L4), [c](https://wren.test/a.md#undo)", []],
  ["## 2. Style (short)\n[a](#style)", []],
  ["[a](#2-style) and [b](#tests)\n\n2. Style\n\nBe brief.\n\n**Tests**\n\nRun them.", []],
  ["1. [Style](#1-style)\n\n**Tests and style**", ["yellow dead-anchor: #1-style"]],
  ["[a](docs/gone.md#undo)", ["red dead-path: docs/gone.md"]],
])("%j gives %j", async (text, findings) => {
  expect(await findingsOf({ "docs/ship.md": PAGE, "CLAUDE.md": text })).toEqual(findings);
});
