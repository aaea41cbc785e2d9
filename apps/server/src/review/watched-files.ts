import { PROJECT_CONFIG_FILE } from "@pilecheck/core/config/config";
import { HOOK_SETTINGS } from "@pilecheck/core/evidence/paths/hooks";
import { openRepository } from "@pilecheck/core/git/repository";
import { type Git, gitLines } from "@pilecheck/core/git/run-git";
import { batchBlobs } from "@pilecheck/core/tree/blobs";
import { commitTree } from "@pilecheck/core/tree/commit-tree";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import { folderOf, nameOf } from "@pilecheck/core/tree/paths";
import type { Tree } from "@pilecheck/core/tree/tree";
import { sha256 } from "../hashes.ts";
import type { Site } from "../writer/site.ts";
import { pileOf } from "./trial.ts";

/** One file going from one version to another, each by its hash. Null is no file. */
export interface Step {
  path: string;
  from: string | null;
  to: string | null;
}

/** How far back the owner's commits are looked for. */
const MAX_REFLOG = 500;

export async function readFiles(tree: Tree, paths: readonly string[]): Promise<Map<string, Uint8Array>> {
  const reads = [...(await tree.read(paths))];
  return new Map(reads.flatMap(([path, read]) => (read.status === "found" ? [[path, read.bytes] as const] : [])));
}

/**
 * The project's instruction files, skills with all that is in their folders, and hooks; and its configuration, which
 * could take a file out of the pile. `known` files stay watched even then.
 */
export async function readWatched(site: Site, known: readonly string[]): Promise<Map<string, Uint8Array>> {
  const tree = diskTree(site.dir);
  const pile = (await pileOf(site)).rawFiles.filter(
    ({ origin, role }) => origin === "project" && role === "instruction",
  );
  const skills = pile.filter(({ path }) => nameOf(path) === "SKILL.md").map(({ path }) => folderOf(path));
  const folders = [...skills.filter(Boolean), ...HOOK_SETTINGS.map((path) => `${folderOf(path)}/hooks`)];
  const below = (await Promise.all(folders.map((folder) => tree.list(folder)))).flat();
  const paths = [...[...pile, ...below].map(({ path }) => path), ...HOOK_SETTINGS, PROJECT_CONFIG_FILE, ...known];
  return readFiles(tree, [...new Set(paths)].sort());
}

export async function committedHashes({ dir, env }: Site, paths: readonly string[]): Promise<Map<string, string>> {
  const { repository } = await openRepository(dir, env);
  if (!repository?.commit) return new Map();
  const files = await readFiles(await commitTree(repository.git, repository.commit), paths);
  return new Map([...files].map(([path, bytes]) => [path, sha256(bytes)]));
}

/** Anyone can put the owner's address on a commit, so it must also have been made in this clone. */
async function ownCommits(git: Git): Promise<string[]> {
  const [identity = ""] = await gitLines(git, ["var", "GIT_AUTHOR_IDENT"]).catch(() => []);
  const address = /<(.+)>/.exec(identity)?.[1];
  const entries = await gitLines(git, ["log", "-g", `-${MAX_REFLOG}`, "--format=%H%x00%ae%x00%gs", "HEAD", "--"]);
  return entries.flatMap((entry) => {
    const [commit = "", author, what = ""] = entry.split("\0");
    return author === address && /^commit(?: \((?:initial|amend)\))?:/.test(what) ? commit : [];
  });
}

/** What the owner's own commits did to these files. */
export async function stepsOfOwner({ dir, env }: Site, paths: readonly string[]): Promise<Step[]> {
  const { repository } = await openRepository(dir, env);
  const commits = repository?.commit ? await ownCommits(repository.git) : [];
  if (!repository || commits.length === 0) return [];
  const format = ["--stdin", "--root", "-r", "-z", "--relative", "--no-renames", "--no-commit-id", "--raw"];
  const output = await repository.git(["diff-tree", ...format, "--", ...paths], `${commits.join("\n")}\n`);
  const rows = [...output.toString().matchAll(/:\d+ \d+ (\w+) (\w+) \w\0([^\0]*)\0/g)];
  const blobs = await batchBlobs(repository.git)(rows.flatMap(([, from = "", to = ""]) => [from, to]));
  const hash = (id = ""): string | null => {
    const bytes = blobs.get(id);
    return bytes ? sha256(bytes) : null;
  };
  return rows.map(([, from, to, path = ""]) => ({ path, from: hash(from), to: hash(to) }));
}
