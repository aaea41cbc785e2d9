import { existsSync } from "node:fs";
import { mkdir, realpath, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { type FolderOptions, InputError, runGit } from "@pilecheck/core";
import { inEmptyFolder } from "../providers/empty-folder.ts";
import type { LabelledPile } from "./labels.ts";

export function findClone(clones: string, { repo, commit }: LabelledPile): string {
  const flat = repo.replace("/", "+");
  const names = [join(flat, "repo"), flat, repo, join(commit.slice(0, 12), repo.split("/")[1] ?? "")];
  const clone = names.map((name) => resolve(clones, name)).find(existsSync);
  if (clone) return clone;
  throw new InputError(`${resolve(clones)} has no clone of ${repo}. Put one there, as ${repo} or ${flat}.`);
}

/**
 * Hands `work` the labelled commit of a clone, bare or not, through an empty repository that borrows the clone's
 * objects. Nothing is checked out, and the clone is only read. A plain folder of files is audited as it is.
 */
export async function withPile<T>(
  clone: string,
  { repo, commit }: LabelledPile,
  work: (where: Pick<FolderOptions, "dir" | "at" | "history">) => Promise<T>,
): Promise<T> {
  if (![".git", "objects"].some((name) => existsSync(join(clone, name)))) return work({ dir: clone, history: false });
  await runGit(clone, ["cat-file", "-e", commit]).catch(() => {
    throw new InputError(`The clone of ${repo} lacks the commit ${commit}. Fetch it.`);
  });
  const objects = await runGit(clone, ["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  return inEmptyFolder(async (parent) => {
    // Some checks tell a project's own names by the name of its folder.
    const folder = join(parent, basename(repo));
    await mkdir(folder);
    await runGit(folder, ["init", "--quiet"]);
    await writeFile(join(folder, ".git", "objects", "info", "alternates"), objects);
    await writeFile(join(folder, ".git", "HEAD"), `${commit}\n`);
    return work({ dir: await realpath(folder), at: commit });
  });
}
