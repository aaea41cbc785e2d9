import { expect, test } from "vitest";
import { reportOf } from "../support/pile.ts";

const paths = (count, stem) => Array.from({ length: count }, (_, at) => `src/${stem}${at}.ts`);

test.each([
  [10, 2, ["other-project"]],
  [10, 3, Array(10).fill("dead-path")],
  [9, 1, Array(9).fill("dead-path")],
])("%i unknown paths beside %i real ones", async (unknown, real, checks) => {
  const text = [...paths(unknown, "gone"), ...paths(real, "here")].map((path) => `- \`${path}\``).join("\n");
  const code = Object.fromEntries(paths(real, "here").map((path) => [path, ""]));
  const { findings } = await reportOf({ ...code, "CLAUDE.md": text });
  expect(findings.map(({ check }) => check)).toEqual(checks);
});

test.each([
  [3, 7, ["other-project"]],
  [3, 6, ["dead-path"]],
  [2, 12, ["dead-path"]],
])("%i unknown paths and %i unknown symbols", async (files, symbols, checks) => {
  const calls = Array.from({ length: symbols }, (_, at) => `loadPart${at}()`);
  const text = [...paths(files, "gone"), ...calls].map((name) => `- \`${name}\``).join("\n");
  const { findings } = await reportOf({ "main.go": "package main", "CLAUDE.md": text });
  expect(findings.map(({ check }) => check)).toEqual(checks);
});
