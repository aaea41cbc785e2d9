import { existsSync } from "node:fs";
import { join } from "node:path";
import { runGit } from "@pilecheck/core";

const MARKERS = ["MERGE_HEAD", "rebase-merge", "rebase-apply", "CHERRY_PICK_HEAD", "REVERT_HEAD"];

/** In the middle of a merge or rebase the files hold both sides, or an old commit, and an audit would record noise. */
export async function isMidOperation(folder: string, env: NodeJS.ProcessEnv): Promise<boolean> {
  const output = await runGit(folder, ["rev-parse", "--absolute-git-dir"], { env }).catch(() => undefined);
  return output !== undefined && MARKERS.some((marker) => existsSync(join(output.toString().trimEnd(), marker)));
}
