import { isFileName, isSourceFile } from "../../claims/references/path-shapes.ts";
import { groupBy } from "../../collections.ts";
import { messageOf } from "../../errors.ts";
import { textsOf, type Versions } from "../../git/versions.ts";
import { recentChanges } from "../reach.ts";
import type { Gathering } from "../source.ts";
import { unwitnessedPaths } from "./belonging.ts";
import type { LookUp } from "./look-ups.ts";

/** A project with no more source files than this has hardly been begun. */
const BARELY_BEGUN = 10;

/** The last text that each of these files had before the project outgrew its beginning. */
async function earlyTexts(
  paths: readonly string[],
  versions: Versions,
  gathering: Gathering,
): Promise<Map<string, string>> {
  let sources = gathering.index.files.filter(isSourceFile).length;
  if (sources <= BARELY_BEGUN) return new Map();
  const changes = await gathering.get(recentChanges);
  const drafts = new Map<string, string>();
  for (const ofCommit of groupBy(changes, ({ commit }) => commit).values()) {
    const isEarly = sources <= BARELY_BEGUN;
    for (const { path, before, after } of ofCommit) {
      if (isEarly && after && paths.includes(path) && !drafts.has(path)) drafts.set(path, after);
      if (isSourceFile(path)) sources += Number(!after) - Number(!before);
    }
  }
  const texts = await textsOf([...drafts.values()], versions);
  return new Map([...drafts].map(([path, id]) => [path, texts.get(id) ?? ""]));
}

/** The folders that git never saw, and that their file named before there was code to describe. They may be still to come. */
export async function designedFolders(gathering: Gathering): Promise<Set<LookUp>> {
  const { get, history, skip } = gathering;
  const folders = [...(await get(unwitnessedPaths))].filter(
    ({ reference: { path, form } }) => form !== "link" && !isFileName(path),
  );
  if (!history || folders.length === 0) return new Set();
  const paths = folders.map(({ reference }) => reference.statement.file.path);
  const texts = await earlyTexts(paths, history.versions, gathering).catch((error: unknown) =>
    skip("git history", messageOf(error)),
  );
  return new Set(
    folders.filter(({ reference: { statement, span } }) =>
      texts?.get(statement.file.path)?.includes(statement.file.text.slice(span.start, span.end)),
    ),
  );
}
