import { memoize } from "@pilecheck/core/collections";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { countItems, type ItemFilter, selectItems, updateItems } from "../db/review-items.ts";
import type { ItemRow } from "../db/tables/review-items.ts";
import type { Queue, QueueEvidence, QueueItem } from "../http/api.ts";
import type { Page } from "../paging.ts";
import type { Context } from "../services/context.ts";
import { auditAgain, siteOfProject } from "../services/edits.ts";
import { ConflictError, NotFoundError } from "../services/errors.ts";
import { siteOf } from "../writer/site.ts";
import { writeEdit } from "../writer/write.ts";
import type { ItemHandler } from "./handler.ts";
import { intake } from "./intake.ts";
import { integrity } from "./integrity.ts";
import { proposals } from "./proposals.ts";
import { siteWithLedger } from "./trial.ts";
import type { ItemKind } from "./vocabulary.ts";
import { endWatch, isWatched, noticeChanges, startWatch } from "./watch.ts";

const HANDLERS: Record<ItemKind, ItemHandler> = { proposal: proposals, intake, integrity };

const turnsOf = memoize((_: Context["db"]) => ({ last: Promise.resolve<unknown>(undefined) }));

/** One at a time, so that two requests neither queue a change twice nor write a note twice. */
function inTurn<Result>({ db }: Context, work: () => Promise<Result>): Promise<Result> {
  const turns = turnsOf(db);
  const result = turns.last.then(work);
  turns.last = result.catch(() => undefined);
  return result;
}

function toItem({ id, kind, state, title, source, files, createdAt, decidedAt, decidedBy }: ItemRow): QueueItem {
  return {
    id,
    kind,
    state,
    title,
    source,
    createdAt,
    decidedAt,
    decidedBy,
    files: files.map(({ path, hash }) => ({ path, hash })),
  };
}

function requireWaiting({ db }: Context, id: string): ItemRow {
  const [item] = selectItems(db, { id });
  if (!item) throw new NotFoundError("item", id);
  if (item.state !== "waiting") throw new ConflictError(`This item is ${item.state} already.`);
  return item;
}

/** It looks at the watched files first, since no audit runs for a changed setting or script. */
export async function getQueue(
  context: Context,
  projectId: string,
  query: Page & { decided: boolean },
): Promise<Queue> {
  const site = siteOfProject(context, projectId);
  await inTurn(context, () => noticeChanges(context, site));
  const filter: ItemFilter = { project: site.dir, state: query.decided ? ["approved", "rejected"] : ["waiting"] };
  return {
    items: selectItems(context.db, filter, query).map(toItem),
    total: countItems(context.db, filter),
    isWatched: isWatched(context, site.dir),
  };
}

/** Worked out when it is looked at, so that it is of the pile as it is now. */
export async function examineItem(context: Context, id: string): Promise<QueueEvidence> {
  const item = requireWaiting(context, id);
  try {
    const { diff, results, checksFailed } = await HANDLERS[item.kind].examine(
      siteWithLedger(context, item.project),
      item,
    );
    return { diff, findings: results.map(({ finding }) => finding), checksFailed, refusal: null };
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    return { diff: [], findings: [], checksFailed: [], refusal: error.message };
  }
}

function reasonsOf({ source, files, createdAt }: ItemRow): string[] {
  if (source === null) return [];
  const hashes = files.flatMap(({ path, hash }) => (hash ? `${path}: SHA-256 ${hash}` : []));
  return [`Source: ${source}, queued on ${createdAt.slice(0, 10)}`, ...hashes];
}

/** The only way out of the queue for a person's decision, and no tool of an agent leads here. */
export function decideItem(context: Context, id: string, action: "approve" | "reject"): Promise<QueueItem> {
  return inTurn(context, async () => {
    const item = requireWaiting(context, id);
    const [handler, site] = [HANDLERS[item.kind], siteOf(context, item.project)];
    const plan = await handler[action]?.(site, item);
    const edit = plan && (await writeEdit(context, { site, plan, source: "review", reasons: reasonsOf(item) }));
    const state = action === "approve" ? "approved" : "rejected";
    const decision = {
      state,
      decidedAt: context.now().toISOString(),
      decidedBy: "person",
      editId: edit?.id ?? null,
    } as const;
    updateItems(context.db, { id }, decision);
    handler.discard?.(site, item);
    if (edit) auditAgain(context, edit);
    return toItem({ ...item, ...decision });
  });
}

export function setWatched(context: Context, projectId: string, watched: boolean): Promise<void> {
  const site = siteOfProject(context, projectId);
  return inTurn(context, async () => (watched ? startWatch(context, site) : endWatch(context, site.dir)));
}
