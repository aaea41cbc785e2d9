import { auditFolder, InputError, onlyKinds } from "@pilecheck/core";
import { type AuditFlags, deliver, optionsOf, render } from "./run-audit.ts";

export interface ReconcileFlags extends AuditFlags {
  days?: number;
}

const NOTHING_TO_COMPARE = "There is nothing to compare: the pile has no log or state file, such as LOG.md or NOW.md.";

export async function runReconcile(dir: string, flags: ReconcileFlags): Promise<void> {
  const settings = { levels: onlyKinds(["closed-but-open", "rumor"]), rumorDays: flags.days };
  const audit = await auditFolder({ ...optionsOf(dir, flags), settings });
  const { files, findings, skipped } = audit.report;
  const hasFindings = findings.some(({ shadow }) => !shadow);
  // Notes are compared with one another too, so there may be findings without either file.
  const hasNothing = !hasFindings && !files.some(({ role }) => role === "log" || role === "state");
  if (hasNothing) skipped.push({ what: "log against state", why: "there is nothing to compare" });

  const scorecard = !flags.json && flags.out === undefined && process.stdout.isTTY;
  await deliver(render(audit, dir, scorecard ? { ...flags, scorecard } : flags), flags);
  if (hasNothing && !flags.quiet) process.stderr.write(`${NOTHING_TO_COMPARE}\n`);
  if (audit.checksFailed.length > 0) {
    throw new InputError(
      `The comparison is incomplete: ${audit.checksFailed.join(", ")} failed. See "skipped" in the report.`,
    );
  }
  if (hasFindings) process.exitCode = 1;
}
