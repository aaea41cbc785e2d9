import { expect, test } from "vitest";
import { said } from "../support/load.ts";
import { MEMORY } from "../support/pile.ts";

const NOTES = { [`${MEMORY}/project_dock.md`]: "---\nname: Pier four\n---\nHello.", "docs/Tide Tables.md": "" };

test.each([
  ["See [[ferry]] and [[ferry|the boat]].", ["yellow: [[ferry]] leads to no note"]],
  ["See [[project-dock]], [[dock#hours]], [[pier-four]] and [[tide tables]].", []],
  ["Write `[[bin]]`, test with [[ -f x ]], or pass [[1]].", []],
  ["2026-01-05: wrote [[ferry]].", []],
])("%s", async (text, findings) => {
  expect(await said("dead-wikilink", { ...NOTES, [`${MEMORY}/a.md`]: text })).toEqual(findings);
});
