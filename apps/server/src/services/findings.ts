import { selectEvents } from "../db/finding-events.ts";
import { type FindingFilter, selectFindingIds } from "../db/finding-lists.ts";
import { selectProjectIdsOf, selectWholeFindings } from "../db/finding-reads.ts";
import type { WholeFinding } from "../db/finding-writes.ts";
import type { Cluster, Finding, FindingDetail, List } from "../http/api.ts";
import type { Page } from "../paging.ts";
import type { Context } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { requireProject } from "./projects.ts";

export function listFindings(context: Context, query: FindingFilter & Page): List<Finding> {
  const { items, total } = listWhole(context, query);
  const projectIds = selectProjectIdsOf(
    context.db,
    items.map(({ row }) => row.id),
  );
  return { items: items.map((whole) => toFinding(whole, projectIds)), total };
}

export function listClusters(context: Context, projectId: string, page: Page): List<Cluster> {
  const { items, total } = listWhole(context, { ...page, projectId, kind: ["name-cluster"] });
  const clusters = items.map(({ row, texts }) => ({
    findingId: row.id,
    fingerprint: row.fingerprint,
    state: row.state,
    spellings: texts.spellings,
  }));
  return { items: clusters, total };
}

export function getFinding(context: Context, id: string): FindingDetail {
  const whole = requireFinding(context, id);
  return {
    ...toFinding(whole, selectProjectIdsOf(context.db, [id])),
    excerpts: whole.texts.excerpts,
    history: selectEvents(context.db, id).map(({ at, event, until, reason, branch }) => ({
      at,
      event,
      until,
      reason,
      branch,
    })),
  };
}

export function requireFinding({ db, now }: Context, id: string): WholeFinding {
  const [whole] = selectWholeFindings(db, [id], now());
  if (!whole || !selectProjectIdsOf(db, [id]).has(id)) throw new NotFoundError("finding", id);
  return whole;
}

function listWhole(context: Context, query: FindingFilter & Page): List<WholeFinding> {
  if (query.projectId !== undefined) requireProject(context, query.projectId);
  const now = context.now();
  const { ids, total } = selectFindingIds(context.db, query, query, now);
  return { items: selectWholeFindings(context.db, ids, now), total };
}

export function toFinding({ row, texts }: WholeFinding, projectIds: Map<string, string[]>): Finding {
  const { id, state, regressed, firstSeen, lastSeen, fingerprint, kind, check, severity, via } = row;
  const { message, action, receipts } = texts;
  return {
    id,
    state,
    snoozedUntil: state === "snoozed" ? row.snoozedUntil : null,
    regressed,
    firstSeen,
    lastSeen,
    fingerprint,
    kind,
    check,
    severity,
    via,
    message,
    action,
    receipts,
    projectIds: projectIds.get(id) ?? [],
    ...texts.byModel,
    ...(row.shadow && { shadow: true }),
  };
}
