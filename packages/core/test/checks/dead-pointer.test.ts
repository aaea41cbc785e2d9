import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const logged = (entry) =>
  findingsOfKind(["rumor"], { "LOG.md": `- 2026-05-25: ${entry}`, "src/login.ts": "", ".gitignore": "out/" });

test.each([
  ["Fixed the loop in `src/session.ts`.", ["yellow dead-pointer: src/session.ts"]],
  ["Verified, see proof.md (#41).", ["yellow dead-pointer: proof.md"]],
  ["Fixed the loop in `src/login.ts` and `src/session.ts`.", []],
  ["Fixed the loop by deleting `src/session.ts`.", []],
  ["Verified, see `out/report.html`.", []],
  ["Merged `feature/login`.", []],
  ["Fixed `lib/a.py` upstream: https://wren.test/pull/3", []],
  ["Fixed in 1a2b3c4, which cannot be looked up without git.", []],
])("%s gives %j", async (entry, findings) => {
  expect(await logged(entry)).toEqual(findings);
});
