import { InputError } from "../errors.ts";
import { gitHistory, type History, type Removal, UNCOMMITTED } from "../git/history.ts";
import { type Repository, resolveRevision } from "../git/repository.ts";
import { type Git, gitLines } from "../git/run-git.ts";
import { commitTree } from "../tree/commit-tree.ts";
import { trackedTree } from "../tree/tracked-tree.ts";
import { readTexts, type Tree } from "../tree/tree.ts";

/** All that has happened to the project's tracked files since a merge base. */
export interface Change {
  git: Git;
  base: string;
  tip: string;
  trees: { base: Tree; tip: Tree; now: Tree };
  /** Up to the tip, and then what is removed or renamed on disk. */
  history: History;
  /** Each file's name now, by its name in the base. */
  renames: Map<string, string>;
}

/** More than this is no rename by hand, and comparing their texts would take long. */
const MAX_COMPARED = 500;

async function mergeBase({ git, shallow }: Repository, since: string, tip: string): Promise<string> {
  const wayOut = "Fetch it with its whole history (in GitHub Actions, fetch-depth: 0).";
  const other = await resolveRevision(git, since).catch(() => {
    throw new InputError(`There is no commit "${since}" here to compare with. ${wayOut}`);
  });
  const [base] = await gitLines(git, ["merge-base", "--end-of-options", other.commit, tip]).catch(() => []);
  if (base) return base;
  throw new InputError(
    `"${since}" shares no commit with this branch. ${shallow ? wayOut : "Name the branch that this one began from."}`,
  );
}

async function filesOf(tree: Tree): Promise<Set<string>> {
  return new Set((await tree.list()).filter(({ type }) => type !== "folder").map(({ path }) => path));
}

/** Git may not be asked about the work tree, so a file counts as renamed when a new one has its text. */
async function pendingRemovals({ tip, now }: Change["trees"], date: string): Promise<Removal[]> {
  if (tip === now) return [];
  const [had, has] = await Promise.all([filesOf(tip), filesOf(now)]);
  const gone = [...had].filter((path) => !has.has(path));
  if (gone.length === 0) return [];
  const added = await readTexts(now, [...has].filter((path) => !had.has(path)).slice(0, MAX_COMPARED));
  const byText = new Map([...added].map(([path, text]) => [text, path]));
  const texts = await readTexts(tip, gone.slice(0, MAX_COMPARED));
  return gone.map((path) => {
    const text = texts.get(path);
    const renamedTo = text ? byText.get(text) : undefined;
    return { path, commit: UNCOMMITTED, date, ...(renamedTo && { renamedTo }) };
  });
}

function withPending(history: History, pending: Removal[]): History {
  return {
    ...history,
    removals: async () => [...pending.map(({ renamedTo: _, ...removal }) => removal), ...(await history.removals())],
    renames: async (commits) => [
      ...pending.filter(({ commit, renamedTo }) => renamedTo && commits.includes(commit)),
      ...(await history.renames(commits.filter((commit) => commit !== UNCOMMITTED))),
    ],
  };
}

async function renamesBetween(git: Git, base: string, tip: string, pending: Removal[]): Promise<Map<string, string>> {
  const format = ["-r", "-z", "--relative", "--name-status", "--diff-filter=R"];
  const ask = (likeness: string): Promise<Buffer> => git(["diff-tree", ...format, likeness, base, tip]);
  // A partial clone may lack the contents to compare, but exact renames need none.
  const fields = (await ask("-M").catch(() => ask("-M100%"))).toString().split("\0");
  const onDisk = new Map(pending.flatMap(({ path, renamedTo }) => (renamedTo ? [[path, renamedTo] as const] : [])));
  const renames = new Map(onDisk);
  for (let at = 0; at + 2 < fields.length; at += 3) {
    const [from = "", to = ""] = fields.slice(at + 1, at + 3);
    renames.set(from, onDisk.get(to) ?? to);
  }
  return renames;
}

interface Ends {
  project: string;
  since: string;
  /** The change ends at this revision, and not on disk. */
  at: string | undefined;
  now: Date;
}

export async function changeSince(repository: Repository, { project, since, at, now }: Ends): Promise<Change> {
  const { git } = repository;
  const tip = (await resolveRevision(git, at ?? "HEAD")).commit;
  const base = await mergeBase(repository, since, tip);
  const [baseTree, tipTree] = await Promise.all([commitTree(git, base), commitTree(git, tip)]);
  const trees = { base: baseTree, tip: tipTree, now: at === undefined ? await trackedTree(git, project) : tipTree };
  const pending = await pendingRemovals(trees, now.toISOString().slice(0, 10));
  const history = withPending(gitHistory(git, tip), pending);
  return { git, base, tip, trees, history, renames: await renamesBetween(git, base, tip, pending) };
}
