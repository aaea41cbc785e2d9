import type { Gathering } from "../evidence/source.ts";
import type { Change } from "../git/versions.ts";
import type { PileFile } from "../pile/pile.ts";
import { decode } from "../text/decode.ts";

const MAX_COMMITS = 300;

export interface Updates {
  /** A change of the last commit. */
  latest: Change | undefined;
  /** The last change to each state file among the recent commits, or "edited" if it has changed since. */
  ofFile: Map<PileFile, Change | "edited">;
}

/** When git last saw the project, and each of its state files, change. */
export async function stateUpdates({ facts, history }: Gathering): Promise<Updates> {
  const states = facts.files.filter(({ role, origin }) => role === "state" && origin === "project");
  const ofFile: Updates["ofFile"] = new Map();
  if (!history || states.length === 0) return { latest: undefined, ofFile };
  const changes = await history.versions.changes(MAX_COMMITS);
  const last = states.map((file) => ({ file, change: changes.find(({ path }) => path === file.path) }));
  const contents = await history.versions.contents(last.flatMap(({ change }) => change?.after ?? []));
  for (const { file, change } of last) {
    const committed = contents.get(change?.after ?? "");
    if (change) ofFile.set(file, committed && decode(committed) === file.text ? change : "edited");
  }
  return { latest: changes[0], ofFile };
}
