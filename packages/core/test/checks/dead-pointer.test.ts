import { expect, test } from "vitest";
import { sandbox } from "../support/disk.ts";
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

test("git tells a commit that never was from one that is, and a file that has since gone", async () => {
  const { commit, audit } = sandbox({ "src/till.ts": "export {};" });
  const real = commit();
  const entries = [`in commit ${real.slice(0, 10)}`, "in 1a2b3c4d5e", "in `src/till.ts`"];
  commit({ "src/till.ts": null, "LOG.md": entries.map((where) => `- 2026-03-01: fixed the till ${where}`).join("\n") });
  const { findings } = await audit({ now: new Date("2026-03-02") });
  expect(findings.map(({ message }) => message)).toEqual([
    "LOG.md calls work done and points at 1a2b3c4d5e, which is no commit of this repository",
  ]);
});
