import { levelOf } from "@pilecheck/core/audit/run-checks";
import { CHECKS } from "@pilecheck/core/checks/index";
import { groupBy } from "@pilecheck/core/collections";
import { type Level, mergeConfig } from "@pilecheck/core/config/config";
import { loadProjectConfig, loadUserConfig } from "@pilecheck/core/config/load-config";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import { selectProjectIdsOf, selectWholeFindings } from "../db/finding-reads.ts";
import { type JudgedFinding, selectJudgedFindings } from "../db/judged-findings.ts";
import { hasCase } from "../eval/case-folder.ts";
import { adviceOn, judgementOf } from "../findings/track-record.ts";
import type { CheckFinding, CheckRow, List } from "../http/api.ts";
import { type Page, pageOf } from "../paging.ts";
import { configPathOf } from "./audit-request.ts";
import type { Context } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { toFinding } from "./findings.ts";
import { requireProject } from "./projects.ts";
import { startRun } from "./runs.ts";
import { editUserConfig } from "./user-config.ts";

function isPresent({ state }: JudgedFinding): boolean {
  return state !== "fixed";
}

/** Each check's level in this project, and how its findings were judged there. */
export async function listChecks(context: Context, projectId: string): Promise<CheckRow[]> {
  const project = requireProject(context, projectId);
  const config = mergeConfig(
    await loadProjectConfig(diskTree(project.path)),
    ...(await loadUserConfig(configPathOf(context, project), project.path)),
  );
  const byCheck = groupBy(selectJudgedFindings(context.db, projectId), ({ check }) => check);
  return CHECKS.map((check) => {
    const { id, kind, finds } = check;
    const own = byCheck.get(id) ?? [];
    const judgements = own.flatMap(({ decision }) => judgementOf(decision) ?? []);
    const record = {
      decisions: judgements.length,
      wrong: judgements.filter((judgement) => judgement === "wrong").length,
      since: own.map(({ firstSeen }) => firstSeen).sort()[0] ?? null,
    };
    const level = levelOf(check, config);
    const advice = adviceOn(level, record, context.now());
    return { id, kind, finds, level, findings: own.filter(isPresent).length, ...record, advice };
  });
}

export function listCheckFindings(context: Context, projectId: string, check: string, page: Page): List<CheckFinding> {
  const { db, env } = context;
  requireProject(context, projectId);
  const own = selectJudgedFindings(db, projectId).filter((finding) => finding.check === check && isPresent(finding));
  const { items, total } = pageOf(own, page);
  const ids = items.map(({ id }) => id);
  const projectIds = selectProjectIdsOf(db, ids);
  const judged = selectWholeFindings(db, ids, context.now()).map((whole, at) => ({
    ...toFinding(whole, projectIds),
    judged: whole.row.state === "open" ? null : judgementOf(items[at]?.decision),
    hasCase: hasCase(env, whole.row),
  }));
  return { items: judged, total };
}

export function setLevel(context: Context, projectId: string, check: string, level: Level): void {
  const project = requireProject(context, projectId);
  if (!CHECKS.some(({ id }) => id === check)) throw new NotFoundError("check", check);
  editUserConfig(configPathOf(context, project), project.path, [{ path: ["levels", check], value: level }]);
  startRun(context, projectId);
}
