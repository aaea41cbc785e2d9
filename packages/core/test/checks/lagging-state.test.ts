import { expect, test } from "vitest";
import { sandbox, write } from "../support/disk.ts";

async function lagOf(lastCommit, edits = {}) {
  const box = sandbox();
  box.commit({ "NOW.md": "# Now\n\nTuning the cache." }, "2026-03-01");
  box.commit({ "app.ts": "" }, lastCommit);
  write(box.dir, edits);
  return (await box.audit()).findings.filter(({ check }) => check === "lagging-state");
}

test("three weeks behind the last commit is in time, and a day more is not", async () => {
  expect(await lagOf("2026-03-22")).toEqual([]);
  expect(await lagOf("2026-03-23")).toMatchObject([
    {
      message: "NOW.md was last updated 3 weeks before the last commit",
      receipts: [{ file: "NOW.md" }, { date: "2026-03-01" }, { date: "2026-03-23" }],
    },
  ]);
});

test("an edit that is not committed yet is an update", async () => {
  expect(await lagOf("2026-05-01", { "NOW.md": "# Now\n\nTuning the queue." })).toEqual([]);
});
