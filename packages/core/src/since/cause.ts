import type { Introduced } from "../audit/introduced.ts";
import { unique } from "../collections.ts";
import { inCommit, UNCOMMITTED } from "../git/history.ts";
import { gitLines } from "../git/run-git.ts";
import { readTexts, type Tree } from "../tree/tree.ts";
import type { Change } from "./change.ts";

async function textIn(tree: Tree, path: string): Promise<string | undefined> {
  return (await readTexts(tree, [path])).get(path);
}

/** The last commit of the change that touched the file, or with `words` the last that added or removed them. */
async function lastCommit({ git, base, tip }: Change, path: string, words?: string): Promise<string> {
  const search = words ? [`-S${words}`] : [];
  const args = ["log", "-1", "--format=%H", ...search, "--end-of-options", `${base}..${tip}`, "--", path];
  return (await gitLines(git, args).catch(() => []))[0] ?? tip;
}

async function writtenLine({ fresh, finding }: Introduced, change: Change): Promise<string | undefined> {
  for (const [at, { file, within }] of fresh.entries()) {
    const words = file.text.slice(within.start, within.end);
    const oldPath = [...change.renames].find(([, to]) => to === file.path)?.[0] ?? file.path;
    const receipt = finding.receipts[at];
    if (!receipt || !("line" in receipt) || (await textIn(change.trees.base, oldPath))?.includes(words)) continue;
    const isCommitted = (await textIn(change.trees.tip, file.path))?.includes(words);
    const commit = isCommitted ? await lastCommit(change, file.path, words) : UNCOMMITTED;
    return `${file.path}:${receipt.line} was written ${inCommit(commit)}`;
  }
  return undefined;
}

async function citedCommit({ finding }: Introduced, { git, base, tip }: Change): Promise<string | undefined> {
  const receipts = finding.receipts.filter((receipt) => receipt.source === "git");
  if (receipts.length === 0) return undefined;
  const commits = [UNCOMMITTED, ...(await gitLines(git, ["rev-list", "--end-of-options", `${base}..${tip}`, "--"]))];
  const own = receipts.find(({ commit }) => commits.includes(commit));
  return own && `${own.quote}, ${inCommit(own.commit)}`;
}

async function changedFile({ finding }: Introduced, change: Change): Promise<string | undefined> {
  const { base, tip, now } = change.trees;
  // The evidence comes last among the receipts, and is the likelier cause when no quoted line is new.
  for (const path of unique(finding.receipts.toReversed().flatMap((one) => ("file" in one ? one.file : [])))) {
    const [was, committed, is] = await Promise.all([base, tip, now].map((tree) => textIn(tree, path)));
    if (was !== is)
      return `${path} was changed ${inCommit(committed === is ? await lastCommit(change, path) : UNCOMMITTED)}`;
  }
  return undefined;
}

/** The part of a change that brought a finding about. */
export async function causeOf(introduced: Introduced, change: Change): Promise<string> {
  for (const find of [writtenLine, citedCommit, changedFile]) {
    const cause = await find(introduced, change);
    if (cause) return cause;
  }
  return `The repository has changed since ${change.base.slice(0, 7)}, where this was not found`;
}
