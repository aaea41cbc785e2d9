import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { runGit } from "@pilecheck/core";

const MARKERS = ["MERGE_HEAD", "rebase-merge", "rebase-apply", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

/** Git holds this lock while a checkout writes files. An older one was left by a crash. */
const MAX_LOCK_MS = 60_000;

function isLocked(gitFolder: string): boolean {
  const lock = statSync(join(gitFolder, "index.lock"), { throwIfNoEntry: false });
  return lock !== undefined && Date.now() - lock.mtimeMs < MAX_LOCK_MS;
}

/** In the middle of a merge, rebase or checkout the files are of two commits, and an audit would record noise. */
export async function isMidOperation(folder: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const output = await runGit(folder, ["rev-parse", "--absolute-git-dir"], { env }).catch(() => undefined);
  if (output === undefined) return false;
  const gitFolder = output.toString().trimEnd();
  return isLocked(gitFolder) || MARKERS.some((marker) => existsSync(join(gitFolder, marker)));
}
