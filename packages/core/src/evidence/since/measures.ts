import { isTestFile } from "../../claims/references/path-shapes.ts";
import { unique } from "../../collections.ts";
import { nameOf } from "../../tree/paths.ts";

/** The line that opens a test, in the common frameworks. */
export const OPENS_TEST =
  /^[ \t]*(?:(?:it|test)[( ]["'`]|(?:async )?def test_|func [tT]est|@Test\b|#\[(?:tokio::)?test|\[(?:Fact|Test)\b|public function test)/gm;

/** What a file is measured in, by the noun for it. */
export const MEASURES = new Map<string, (text: string) => number>([
  ["lines", (text) => text.split("\n").length - Number(text.endsWith("\n"))],
  ["tests", (text) => text.match(OPENS_TEST)?.length ?? 0],
]);

const FILLER = /^(?:index\.\w+|__init__\.py|mod\.rs|(?:README|CLAUDE|AGENTS)\.md|\..*)$/;

/** Each way in which a writer may have counted what a folder holds, always in the same order. */
export function countsIn(folder: string, files: readonly string[]): number[] {
  const all = files.filter((path) => path.startsWith(`${folder}/`)).map((path) => path.slice(folder.length + 1));
  const proper = all.filter((path) => !FILLER.test(nameOf(path)));
  const selections = [all, proper, proper.filter((path) => !isTestFile(path))];
  const direct = selections.map((paths) => paths.filter((path) => !path.includes("/")).length);
  const entries = unique(all.map((path) => path.split("/")[0])).length;
  return [...direct, entries - (direct[0] ?? 0), entries, ...selections.map(({ length }) => length)];
}
