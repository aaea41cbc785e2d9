import { messageOf } from "../../errors.ts";
import { UNCOMMITTED } from "../../git/history.ts";
import type { Gathering } from "../source.ts";
import { type MissingPath, missingPaths } from "./missing.ts";
import { isLoose } from "./weight.ts";

/**
 * The loosely named paths whose line was committed only once they were gone. Such a line often tells of the change,
 * or means a namesake, while an older one was overtaken.
 */
export async function latecomers({ get, history, skip }: Gathering): Promise<Set<MissingPath>> {
  const asked = (await get(missingPaths)).flatMap((entry) => {
    const { file, start, end } = entry.reference.statement;
    const commit = entry.witness?.removal.commit ?? UNCOMMITTED;
    if (commit === UNCOMMITTED || file.origin !== "project" || !isLoose(entry.reference)) return [];
    return { entry, commit, path: file.path, words: file.text.slice(start, end) };
  });
  if (!history || asked.length === 0) return new Set();
  const areNew = await history.writtenSince(asked).catch((error: unknown) => skip("git history", messageOf(error)));
  return new Set(asked.filter((_, at) => areNew?.[at]).map(({ entry }) => entry));
}
