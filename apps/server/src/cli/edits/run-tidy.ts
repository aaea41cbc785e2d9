import { existsSync } from "node:fs";
import { InputError } from "@pilecheck/core";
import { plural } from "@pilecheck/core/text/wording";
import { commitMessageOf, type Proposal } from "@pilecheck/core/tidy/proposal";
import type { Operation } from "@pilecheck/core/tidy/vocabulary";
import { userConfigPath } from "../../data-folder.ts";
import { applyProposals, approved, consultModel, type Review, reviewPile } from "../../services/tidy.ts";
import { auditSite } from "../../writer/site.ts";
import type { TidyFlags } from "../commands/edits.ts";
import { tellDashboard, withDesk } from "../desk.ts";
import { commandHint, shellWord } from "../hints.ts";
import { say, sayJson } from "../output.ts";
import { withCounsel } from "./counsel.ts";
import { folderAndIds, siteFrom } from "./pile-flags.ts";
import { sayApplied } from "./print-edit.ts";
import { printProposals, printTidy } from "./print-tidy.ts";

// A promotion waits for its hook, and an addition is new text, so each is approved only by its id.
const REWRITES: Operation[] = ["compact", "clarify"];
const REWRITES_AND_DELETIONS: Operation[] = [...REWRITES, "cull"];

function chosenOf(review: Review, ids: string[], { approveDeletions }: TidyFlags): Proposal[] {
  if (ids.length > 0) return approved(review, ids);
  const operations = approveDeletions ? REWRITES_AND_DELETIONS : REWRITES;
  return review.proposals.filter(({ operation }) => operations.includes(operation));
}

function offerCommitMessage(proposals: readonly Proposal[]): void {
  const message = commitMessageOf(proposals);
  if (message)
    say("A commit message with the history that is dropped:", "", ...message.split("\n").map((line) => `  ${line}`));
}

function sayHowToApprove(dir: string, waiting: readonly Proposal[]): void {
  const command = commandHint(`tidy ${shellWord(dir)}`);
  if (waiting.length > 0) say(`To approve some: ${command} ID… --apply`);
  if (waiting.some(({ operation }) => REWRITES_AND_DELETIONS.includes(operation)))
    say(`To approve all rewrites and deletions: ${command} --apply --approve-deletions`);
}

export function runTidy(words: string[], flags: TidyFlags): Promise<void> {
  const [dir, ids] = folderAndIds(words, /^[\da-f]{8}$/);
  if (flags.approveDeletions && !flags.apply) throw new InputError("--approve-deletions belongs with --apply.");
  const namesModel = Boolean(flags.model) || flags.modelCommand !== undefined;
  if (namesModel && flags.apply)
    throw new InputError("Ask the model first, without --apply, and read what it proposes.");
  return withDesk(Boolean(flags.apply || namesModel || existsSync(userConfigPath(process.env))), async (desk) => {
    const site = await siteFrom(desk, dir, flags);
    const audit = await auditSite(site);
    // What is written is what was shown, so --apply asks for no new answers.
    const asked = flags.apply || ids.length > 0 ? { model: false as const } : flags;
    await withCounsel(site, asked, async (counsel) => counsel && consultModel(desk, site, audit, counsel));
    const review = await reviewPile(desk, site, audit);
    if (flags.json) return sayJson(review.report);

    const chosen = chosenOf(review, ids, flags);
    if (ids.length === 0) printTidy(review.report);
    else printProposals(review.report.proposals.filter(({ id }) => ids.includes(id)));
    offerCommitMessage(chosen);
    const writes = flags.apply && chosen.length > 0;
    const waiting = review.proposals.filter((proposal) => !(writes && chosen.includes(proposal)));
    if (writes) {
      sayApplied(await applyProposals(desk, site, chosen));
      say(`Audited again: ${plural((await auditSite(site)).report.findings.length, "finding")} left.`);
      await tellDashboard(desk, site.dir);
    } else say("Nothing was written.");
    sayHowToApprove(site.dir, waiting);
  });
}
