import { absolutePathOf, type Receipt } from "@pilecheck/core";
import { CHECKS } from "@pilecheck/core/checks/index";
import { unique } from "@pilecheck/core/collections";
import { homeFolder } from "../data-folder.ts";
import { selectFindingIds } from "../db/finding-lists.ts";
import { selectProjectIdsOf, selectWholeFindings } from "../db/finding-reads.ts";
import { selectPileText } from "../db/pile-texts.ts";
import { selectProjects } from "../db/projects.ts";
import { selectCompletedRuns } from "../db/runs.ts";
import { selectAppearances, selectWeeks } from "../db/weeks.ts";
import { minutesToFix } from "../findings/effort.ts";
import { toPrompt } from "../findings/prompt.ts";
import { type Sighting, STATES, UNRESOLVED_STATES } from "../findings/vocabulary.ts";
import { startOfStreak } from "../findings/weeks.ts";
import type { FileView, Finding, FindingView, List, RunChanges } from "../http/api.ts";
import { ALL } from "../paging.ts";
import type { Context } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { getFinding, listFindings, requireFinding, toFinding } from "./findings.ts";
import { regraded } from "./grades.ts";
import { requireProject } from "./projects.ts";

const CHANGES_SHOWN = 5;
const MAX_IN_MARGIN = 1000;

/** A finding with all that the page shows beside it. */
export function viewFinding(context: Context, id: string): FindingView {
  const { db, env } = context;
  const finding = getFinding(context, id);
  const project = requireProject(context, finding.projectIds[0] ?? "");
  const place = { project: project.path, home: homeFolder(env) };
  return {
    ...finding,
    why: CHECKS.find((check) => check.id === finding.check)?.why ?? null,
    minutes: minutesToFix(finding.kind, requireFinding(context, id).row.files.length),
    wrongSince: startOfStreak(selectWeeks(db, project.id, "git"), selectAppearances(db, [finding.fingerprint])),
    paths: finding.receipts.map((receipt) => (receipt.source === "git" ? null : absolutePathOf(receipt.file, place))),
  };
}

export function promptFor({ db, now }: Context, ids: string[]): string {
  const projectIds = selectProjectIdsOf(db, ids);
  const unknown = ids.find((id) => !projectIds.has(id));
  if (unknown !== undefined) throw new NotFoundError("finding", unknown);
  const paths = new Map(selectProjects(db).map(({ id, path }) => [id, path]));
  const findings = selectWholeFindings(db, ids, now()).map((whole) => toFinding(whole, projectIds));
  const suspectIn = (projectId: string): Receipt[] => {
    const security = selectFindingIds(db, { projectId, kind: ["security"] }, ALL, now());
    return selectWholeFindings(db, security.ids, now()).flatMap(({ texts }) => texts.receipts);
  };
  const suspects = new Map(unique(findings.map(({ projectIds: [id = ""] }) => id)).map((id) => [id, suspectIn(id)]));
  const entries = findings.map((finding) => {
    const [projectId = ""] = finding.projectIds;
    return { finding, project: paths.get(projectId) ?? "", suspect: suspects.get(projectId) ?? [] };
  });
  return toPrompt(entries);
}

/** What the last completed run saw come and go. */
export function getRunChanges(context: Context, projectId: string): RunChanges {
  requireProject(context, projectId);
  const [last, previous] = selectCompletedRuns(context.db, projectId, 2);
  const seen = (event: Sighting): List<Finding> =>
    listFindings(context, {
      projectId,
      state: [...STATES],
      limit: CHANGES_SHOWN,
      offset: 0,
      sighting: { runId: last?.id ?? "", event },
    });
  return {
    since: previous?.finishedAt ?? null,
    found: seen("found"),
    fixed: seen("fixed"),
    regressed: seen("regressed"),
  };
}

/** Only what a run stored can be read here, so no request reaches the disk. */
export function viewFile(context: Context, projectId: string, path: string): FileView {
  const project = requireProject(context, projectId);
  const stored = selectPileText(context.db, projectId, path);
  if (!stored) throw new NotFoundError("file of the pile", path);
  const query = { projectId, file: path, state: [...UNRESOLVED_STATES], limit: MAX_IN_MARGIN, offset: 0 };
  const absolutePath = absolutePathOf(path, { project: project.path, home: homeFolder(context.env) });
  const claims = regraded(context, project.path, stored.claims);
  return { ...stored, claims, absolutePath, findings: listFindings(context, query) };
}
