import type { Change } from "../git/versions.ts";
import type { Gathering } from "./source.ts";
import { codeFiles } from "./words/code-files.ts";
import type { Reach } from "./words/past.ts";

const LARGE_PROJECT_FILES = 2000;
const REACH: Reach = { commits: 1500, versions: 1200, bytes: 10_000_000 };
/** In a large project the search of today's code has used much of the time that an audit may take. */
const SHORT_REACH: Reach = { commits: 200, versions: 250, bytes: 3_000_000 };

export async function reachOf({ get }: Gathering): Promise<Reach> {
  return (await get(codeFiles)).length > LARGE_PROJECT_FILES ? SHORT_REACH : REACH;
}

/** What the commits within the reach changed, newest first. */
export async function recentChanges(gathering: Gathering): Promise<Change[]> {
  return (await gathering.history?.versions.changes((await reachOf(gathering)).commits)) ?? [];
}
