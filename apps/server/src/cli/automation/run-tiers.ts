import { InputError } from "@pilecheck/core";
import { listOf } from "@pilecheck/core/text/wording";
import { selectProject } from "../../db/projects.ts";
import { scheduledProjects } from "../../schedule/due.ts";
import { withKeys } from "../../schedule/keys.ts";
import { runAfterCommit, runTier, type TierOutcome } from "../../schedule/run-tier.ts";
import { runDue } from "../../schedule/scheduler.ts";
import { localTime } from "../../schedule/slots.ts";
import { TIERS } from "../../schedule/tiers.ts";
import type { Context } from "../../services/context.ts";
import { getProject } from "../../services/projects.ts";
import type { RunFlags } from "../commands/automation.ts";
import { commandHint } from "../hints.ts";
import { say } from "../output.ts";
import { summaryLine } from "../serve/scorecards.ts";
import { besideDashboard, paceUntilSignal, withContext } from "./context.ts";

async function outcomesOf(context: Context, { tier, force, due }: RunFlags): Promise<TierOutcome[]> {
  const pace = paceUntilSignal();
  if (due) return runDue(context, pace);
  const outcome = await (tier
    ? runTier(context, tier, force === true, pace)
    : runAfterCommit(context, process.cwd(), pace));
  return outcome ? [outcome] : [];
}

function tell(context: Context, { tier, visits, ranAt }: TierOutcome): void {
  if (ranAt) say(`Skipped the ${tier} tier, which ran at ${localTime(ranAt)}. To run it anyway, add --force.`);
  else say(`Ran the ${tier} tier.`);
  for (const { project, saved, notes, error } of visits) {
    const line = saved && selectProject(context.db, project.id) && summaryLine(getProject(context, project.id));
    say(line || project.name, ...[...notes, ...(error ? [`Failed: ${error}`] : [])].map((note) => `  ${note}`));
  }
}

export function runTiers(flags: RunFlags): Promise<void> {
  if (!flags.tier && !flags.due && !flags.afterCommit)
    throw new InputError(`Say what to run: --tier ${TIERS.join("|")}, or --due.`);
  return withContext(withKeys(process.env), async (context) => {
    if (scheduledProjects(context.db).length === 0)
      return say(`No project is registered. To add one: ${commandHint("DIR")}`);
    const failed: string[] = [];
    await besideDashboard(context, async (beside) => {
      const outcomes = await outcomesOf(beside, flags);
      for (const outcome of outcomes) tell(context, outcome);
      const visits = outcomes.flatMap((outcome) => outcome.visits);
      failed.push(...visits.flatMap(({ project, error }) => (error ? project.name : [])));
      return visits.length > 0;
    });
    await context.queue.idle();
    if (failed.length > 0)
      throw new InputError(
        `The run failed for ${listOf([...new Set(failed)])}. For the cause, run: ${commandHint("doctor")}`,
      );
  });
}
