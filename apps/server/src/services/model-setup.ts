import { existsSync } from "node:fs";
import { sum, unique } from "@pilecheck/core/collections";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import type { ModelSetup } from "@pilecheck/core/model/model";
import { selectDeepAudits } from "../db/deep-audits.ts";
import { replyCache, selectReplies } from "../db/model-replies.ts";
import { selectProjects } from "../db/projects.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { DeepAuditPlan } from "../http/api.ts";
import type { AuditRequest } from "../jobs/auditor.ts";
import { otherPiles } from "../providers/other-projects.ts";
import { type Choice, setupOf } from "../providers/setup.ts";
import { dryRun } from "../providers/stand-ins.ts";
import { auditSite } from "../writer/site.ts";
import { configPathOf, savedRequestFor } from "./audit-request.ts";
import type { Context } from "./context.ts";
import { requireProject } from "./projects.ts";

export type RunChoice = Pick<Choice, "tier" | "budget"> &
  Pick<ModelSetup, "changedFiles"> & {
    /** False leaves the other projects out, whatever the settings allow. */
    acrossProjects?: boolean;
  };

/** The detector's findings and the extractor's go to the judge apart. */
const LATER_JUDGE_CALLS = 2;

/** The user's models for a project, with its remembered replies. `new Gate(setup)` is the way to ask them anything. */
export async function savedSetup(
  context: Context,
  project: ProjectRow,
  choice: RunChoice = {},
): Promise<ModelSetup | undefined> {
  const userConfigPath = configPathOf(context, project);
  const settings = await loadModelSettings(userConfigPath);
  const setup = setupOf(settings, context.env, { ...choice, project: project.path });
  if (!setup) return undefined;
  const others = selectProjects(context.db).filter(
    ({ id, demo, path }) => id !== project.id && !demo && existsSync(path),
  );
  const paths =
    settings.acrossProjects && choice.acrossProjects !== false && !project.demo ? others.map(({ path }) => path) : [];
  return {
    ...setup,
    changedFiles: choice.changedFiles,
    cache: replyCache(context.db, project.id, context.now().toISOString()),
    otherProjects: await otherPiles(paths, { env: context.env, userConfigPath }),
  };
}

export function replayFor({ db }: Context, project: ProjectRow): AuditRequest["replay"] {
  const replies = selectReplies(db, project.id);
  return replies.size > 0 ? { replies, tier: selectDeepAudits(db, project.id, 1)[0]?.tier ?? undefined } : undefined;
}

/** What a deep audit would send now, found by a dry run with no limit. */
export async function planDeepAudit(context: Context, projectId: string): Promise<DeepAuditPlan> {
  const project = requireProject(context, projectId);
  const configFile = configPathOf(context, project);
  const saved = await savedSetup(context, project);
  if (!saved) return { configFile, needs: null };
  const { setup, unsent } = dryRun({ ...saved, budget: Infinity, cache: selectReplies(context.db, projectId) });
  await auditSite({ ...savedRequestFor(context, project), model: setup });
  const reading = unsent.filter(({ role }) => role !== "judge").length;
  const hasJudge = setup.roles.judge.length > 0;
  const calls = unsent.length + (reading > 0 && hasJudge ? LATER_JUDGE_CALLS : 0);
  return {
    configFile,
    needs: {
      calls,
      bytes: sum(unsent.map(({ text }) => Buffer.byteLength(text))),
      models: unique([...Object.values(setup.roles).flat(), ...setup.panel].map(({ name }) => name)),
      budget: saved.budget,
      wholeBudget: hasJudge ? Math.max(calls, Math.ceil(reading * 1.5)) : calls,
    },
  };
}
