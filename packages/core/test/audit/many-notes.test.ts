import { expect, test } from "vitest";
import { FAULTS, inventProject, TODAY } from "../../../../bench/notes/project.mjs";
import { MEMORY, reportOf } from "../support/pile.ts";

test("of 300 notes that are true but for ten faults, the inbox holds those ten and at most ten more", async () => {
  const { files, memory } = inventProject(300);
  const notes = Object.entries(memory).map(([name, text]) => [`${MEMORY}/${name}`, text]);
  const report = await reportOf({ ...files, ...Object.fromEntries(notes) }, { now: new Date(TODAY) });
  expect(report.files).toHaveLength(302);

  const inbox = report.findings.filter(({ severity, shadow }) => severity !== "info" && !shadow);
  const isAbout =
    (fault) =>
    ({ receipts }) =>
      receipts.some(({ file }) => file === `${MEMORY}/${fault}.md`);
  const faults = Object.keys(FAULTS);
  expect(faults.filter((fault) => !inbox.some(isAbout(fault)))).toEqual([]);
  expect(inbox.map(({ message }) => message).slice(faults.length + 10)).toEqual([]);
}, 30_000);
