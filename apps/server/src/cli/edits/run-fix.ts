import { type Audit, InputError } from "@pilecheck/core";
import type { Fixable } from "@pilecheck/core/edits/fixes/fix";
import { ignoreFix } from "@pilecheck/core/edits/fixes/ignore";
import { fixablesOf, fixesOf } from "@pilecheck/core/edits/fixes/index";
import { diffOf } from "@pilecheck/core/edits/hunks";
import { suggestFix } from "@pilecheck/core/edits/model-fixes";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { plural } from "@pilecheck/core/text/wording";
import type { StoredEdit } from "../../db/edits.ts";
import { selectRejected } from "../../db/rejections.ts";
import { type Candidate, intentOf, screenFixes } from "../../writer/screen.ts";
import { auditSite, type Desk, type Site } from "../../writer/site.ts";
import { applyScreened } from "../../writer/unattended.ts";
import { writeEdit } from "../../writer/write.ts";
import type { FixFlags } from "../commands/edits.ts";
import { tellDashboard, withDesk } from "../desk.ts";
import { commandHint, shellWord } from "../hints.ts";
import { say } from "../output.ts";
import { withCounsel } from "./counsel.ts";
import { folderAndIds, siteFrom } from "./pile-flags.ts";
import { sayApplied, showDiff } from "./print-edit.ts";

interface Job {
  desk: Desk;
  site: Site;
  audit: Audit;
  flags: FixFlags;
  /** Without the rejected ones. */
  findings: Fixable[];
}

const MAX_CHOICES_LISTED = 10;

async function fixProven({ desk, site, audit, flags, findings }: Job): Promise<StoredEdit | undefined> {
  // The judge is asked only when it counts.
  const asked = flags.apply ? flags : { model: false as const };
  const candidates = await withCounsel(site, asked, (counsel) => screenFixes(site, audit, findings, counsel));
  for (const { finding, fix, breach } of candidates) {
    say(`# ${finding.fingerprint} ${finding.message}`);
    if (breach) say(`# Held back by the ${breach.rule} rule: ${breach.why}.`);
    showDiff(diffOf(fix));
  }
  const others = findings.filter((finding) => !candidates.some((one) => one.finding === finding));
  const choices = others.filter((finding) => fixesOf(finding, audit.facts).length > 0);
  if (choices.length > 0) say("These need your choice:");
  for (const { fingerprint, message } of choices.slice(0, MAX_CHOICES_LISTED)) say(`  ${fingerprint} ${message}`);
  if (choices.length > MAX_CHOICES_LISTED) say(`  and ${choices.length - MAX_CHOICES_LISTED} more`);

  const held = candidates.filter(({ breach }) => breach).length;
  const passed = candidates.length - held;
  say(
    `${plural(findings.length, "finding")}: ${passed} with a safe fix, ${held} held back, ` +
      `${choices.length} to choose, ${others.length - choices.length} to edit by hand.`,
  );
  const command = commandHint(`fix ${shellWord(site.dir)}`);
  if (held + choices.length > 0) say(`To take one up yourself: ${command} FINGERPRINT`);
  if (passed > 0 && !flags.apply) say("Nothing was written. To write the safe fixes, add --apply.");
  return flags.apply && applyScreened(desk, site, candidates);
}

function choose({ audit, flags }: Job, finding: Fixable): Candidate[] {
  const fixes = flags.ignore === undefined ? fixesOf(finding, audit.facts) : [ignoreFix(finding, flags.ignore)];
  if (fixes.length === 0) {
    throw new RefusedError(`Nothing proves a fix for ${finding.fingerprint}. Edit it by hand, or use --ignore REASON.`);
  }
  const chosen = fixes.filter((_, at) => (flags.choose ?? at + 1) === at + 1);
  if (chosen.length === 0) {
    const wayOut = fixes.length > 1 ? `Give --choose a number from 1 to ${fixes.length}.` : "Leave out --choose.";
    throw new InputError(`${finding.fingerprint} can be fixed in ${plural(fixes.length, "way")}. ${wayOut}`);
  }
  say(`# ${finding.fingerprint} ${finding.message}`);
  for (const fix of chosen) {
    say(`# ${fixes.length > 1 ? `--choose ${fixes.indexOf(fix) + 1}: ` : ""}${fix.summary}`);
    showDiff(diffOf(fix));
  }
  if (flags.apply && chosen.length > 1) {
    throw new RefusedError(`${finding.fingerprint} can be fixed in ${fixes.length} ways. Pick one with --choose N.`);
  }
  return chosen.map((fix) => ({ finding, fix }));
}

function printSuggestions({ site, flags }: Job, findings: readonly Fixable[]): Promise<void> {
  return withCounsel(site, flags, async (counsel) => {
    if (!counsel) throw new InputError("--suggest needs a model. Add --model or --model-command.");
    for (const finding of findings) {
      const fix = await suggestFix(finding, counsel);
      say(`# ${finding.fingerprint} ${finding.message}`, `# ${fix.summary}`);
      showDiff(diffOf(fix));
    }
    say("Nothing was written. A model's fix is applied in the dashboard, where you see it first.");
  });
}

/** Whoever names a finding has looked at it, so the rules for unattended fixes do not apply. */
async function fixNamed(job: Job, names: string[]): Promise<StoredEdit | undefined> {
  const { desk, site, audit, flags, findings } = job;
  const named = names.flatMap((name) => {
    if (!fixablesOf(audit).some(({ fingerprint }) => fingerprint === name)) {
      throw new InputError(`No finding has the fingerprint ${name}. To list them: ${commandHint("audit --json")}`);
    }
    const finding = findings.find(({ fingerprint }) => fingerprint === name);
    if (!finding) say(`Skipped ${name}, which is rejected.`);
    return finding ?? [];
  });
  if (flags.suggest) await printSuggestions(job, named);
  const candidates = flags.suggest ? [] : named.flatMap((finding) => choose(job, finding));
  if (candidates.length === 0) return undefined;
  const wayOn = candidates.length > named.length ? "one, add --choose N --apply" : "it, add --apply";
  if (!flags.apply) say(`Nothing was written. To write ${wayOn}.`);
  return flags.apply && writeEdit(desk, intentOf(site, "fix", candidates));
}

export function runFix(words: string[], flags: FixFlags): Promise<void> {
  const [dir, names] = folderAndIds(words, /^[\da-f]{12}$/);
  if (names.length === 0 && (flags.choose !== undefined || flags.ignore !== undefined || flags.suggest)) {
    throw new InputError("--choose, --ignore and --suggest need a finding. Name its fingerprint.");
  }
  return withDesk(flags.apply === true, async (desk) => {
    const site = await siteFrom(desk, dir, flags);
    const audit = await auditSite(site);
    const rejected = selectRejected(desk.db, site.dir);
    const findings = fixablesOf(audit).filter(({ fingerprint }) => !rejected.has(fingerprint));
    const job = { desk, site, audit, flags, findings };
    const edit = await (names.length > 0 ? fixNamed(job, names) : fixProven(job));
    if (!edit) return;
    sayApplied(edit);
    const left = (await auditSite(site)).report.findings;
    const gone = edit.fingerprints.filter((one) => !left.some(({ fingerprint }) => fingerprint === one));
    say(`Audited again: ${gone.length} of ${edit.fingerprints.length} gone, ${plural(left.length, "finding")} left.`);
    await tellDashboard(desk, site.dir);
  });
}
