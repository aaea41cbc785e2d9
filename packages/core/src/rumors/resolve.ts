import { unique } from "../collections.ts";
import type { Gathering } from "../evidence/source.ts";
import { speaksForProject } from "../pile/pile.ts";
import { folderOf, isConfined, joinPath, nameOf } from "../tree/paths.ts";
import { recentEntriesOf } from "./entries.ts";
import type { Pointer } from "./pointers.ts";

/** Of a file that it says is gone, or that it made outside the project, an entry leaves no trace. */
const LEAVES_NO_FILE = /\b(?:remov|delet|dropp|renam|moved|replac|temp|scratch)/i;

function isAbsent({ target, statement: { file, text } }: Pointer, { index, facts }: Gathering): boolean {
  const path = joinPath(target);
  if (!isConfined(path) || LEAVES_NO_FILE.test(text) || index.isIgnored(path) || !index.isListed(path)) return false;
  if (index.has(joinPath(folderOf(file.path), target)) || index.endingIn(path).length > 0) return false;
  // A name without an extension, in a folder that the project never had, is as likely a branch or another repository.
  if (!/\.\w+$/.test(path) && !index.has(folderOf(path))) return false;
  return !facts.files.some((other) => nameOf(other.path) === nameOf(path));
}

/** The pointers of recent entries that are known to lead nowhere: not to what is there, nor to what once was. */
export async function deadPointers(gathering: Gathering): Promise<Set<Pointer>> {
  const { facts, history } = gathering;
  const pointers = recentEntriesOf(facts)
    .filter(({ claim }) => speaksForProject(claim.file))
    .flatMap((entry) => entry.pointers);
  const paths = pointers.filter((pointer) => pointer.type === "path" && isAbsent(pointer, gathering));
  const commits = pointers.filter(({ type }) => type === "commit");
  const removed = paths.length > 0 ? ((await history?.removals()) ?? []) : [];
  const onceThere = new Set(removed.flatMap(({ path }) => [nameOf(path), nameOf(folderOf(path))]));
  const unknown = commits.length > 0 ? await history?.unknownCommits(unique(commits.map(({ target }) => target))) : [];
  return new Set([
    ...paths.filter(({ target }) => !onceThere.has(nameOf(joinPath(target)))),
    ...commits.filter(({ target }) => unknown?.includes(target)),
  ]);
}
