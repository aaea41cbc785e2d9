import { expect, test } from "vitest";
import { said } from "../support/load.ts";
import { MEMORY } from "../support/pile.ts";

const NOTES = {
  [`${MEMORY}/project_dock.md`]: "---\nname: Pier four\n---\nHello.",
  "docs/Tide Tables.md": "",
  "docs/adr-0007-buoys.md": "",
};

test.each([
  ["See [[ferry]] and [[ferry|the boat]].", ["yellow: [[ferry]] leads to no note"]],
  ["See [[project-dock]], [[dock#hours]], [[pier-four]] and [[tide tables]].", []],
  ["Write `[[bin]]`, test with [[ -f x ]], or pass [[1]].", []],
  ["See [[ADR-0007]] and [[ADR-0008]].", ["yellow: [[ADR-0008]] leads to no note"]],
  ["2026-01-05: wrote [[ferry]].", []],
])("%s", async (text, findings) => {
  expect(await said("dead-wikilink", { ...NOTES, [`${MEMORY}/a.md`]: text })).toEqual(findings);
});
