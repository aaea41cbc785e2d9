import type { Audit } from "../audit/audit.ts";
import { auditInputOf, type FolderOptions, resolveProjectFolder } from "../audit/audit-folder.ts";
import { maskWording } from "../audit/findings.ts";
import { introducedBy } from "../audit/introduced.ts";
import { runAudit, summarise } from "../audit/run-audit.ts";
import { unique } from "../collections.ts";
import { InputError } from "../errors.ts";
import { openRepository, resolveRevision } from "../git/repository.ts";
import { maskSecrets } from "../text/secrets.ts";
import { causeOf } from "./cause.ts";
import { changeSince } from "./change.ts";

/**
 * An audit of the tracked files, narrowed to what is new since the merge base with `since`. Both sides have one day
 * and the base's configuration, so neither time nor a change to the configuration can sway the result.
 */
export async function auditSince(options: FolderOptions, since: string): Promise<Audit> {
  const { at, env } = options;
  const project = await resolveProjectFolder(options.dir);
  const lookup = await openRepository(project, env);
  const { repository } = lookup;
  if (!repository) throw new InputError(`There is no base to compare with: ${lookup.why}. Leave out --since.`);
  const now = options.now ?? (at === undefined ? new Date() : (await resolveRevision(repository.git, at)).date);
  const change = await changeSince(repository, { project, since, at, now });
  const { base, tip, trees } = change;

  const auditOf = async (commit: string, files: typeof trees.base): Promise<Audit> => {
    const input = await auditInputOf({ ...options, now, at: commit, trees: { files, config: trees.base } });
    return runAudit({ ...input, history: input.history && files === trees.now ? change.history : input.history });
  };
  const [before, after] = await Promise.all([auditOf(base, trees.base), auditOf(tip, trees.now)]);

  const results: Audit["results"] = [];
  for (const introduced of introducedBy(before, after, change.renames)) {
    const { finding, result } = introduced;
    const cause = maskSecrets(maskWording(await causeOf(introduced, change), result.cites));
    results.push({ result, finding: { ...finding, cause } });
  }
  const findings = results.map(({ finding }) => finding);
  const counted = (list: typeof findings): number => list.filter(({ shadow }) => !shadow).length;
  const failedBefore = before.checksFailed.map((id) => ({ what: `the ${id} check`, why: "it failed on the base" }));
  const { findings: all, ...totals } = after.report;
  return {
    ...after,
    results,
    checksFailed: unique([...before.checksFailed, ...after.checksFailed]),
    report: {
      ...totals,
      status: failedBefore.length > 0 ? "partial" : totals.status,
      summary: summarise(findings, after.checksRun),
      skipped: [...totals.skipped, ...failedBefore],
      since: { base, earlierFindings: counted(all) - counted(findings) },
      findings,
    },
  };
}
