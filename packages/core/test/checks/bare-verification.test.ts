import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

test.each([
  ["Backups restore cleanly (verified).", ["info: verified"]],
  ["- Verified the failover.\n- The queue is in `src/queue.ts`.", ["info: Verified"]],
  ["The migration was verified on 2026-03-01.", ["info: verified"]],
  ["Verified the failover with `make drill`.", []],
  ["Verified the failover. It is written up in #41.", []],
  ["Verified:\n\n- 12/12 drills pass", []],
  ["The failover is not yet verified.", []],
  ["Only verified users may post.", []],
  ["Signatures are verified in the gateway.", []],
  ["- [ ] Failover verified", []],
])("%j gives %j", async (text, findings) => {
  expect(await findingsBy("bare-verification", { "MEMORY.md": text })).toEqual(findings);
});

test("an instruction is no note", async () => {
  expect(await findingsBy("bare-verification", { "CLAUDE.md": "Verified the failover." })).toEqual([]);
});
