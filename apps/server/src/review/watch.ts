import { groupBy, unique } from "@pilecheck/core/collections";
import { plural } from "@pilecheck/core/text/wording";
import { selectEdits } from "../db/edits.ts";
import { countItems, insertItem, selectItems, updateItems } from "../db/review-items.ts";
import type { ItemFile, ItemRow } from "../db/tables/review-items.ts";
import { sha256 } from "../hashes.ts";
import { ALL } from "../paging.ts";
import { newId } from "../services/context.ts";
import type { Desk, Site } from "../writer/site.ts";
import { saveSnapshot } from "../writer/snapshots.ts";
import type { Decider, ItemState } from "./vocabulary.ts";
import { committedHashes, readWatched, type Step, stepsOfOwner } from "./watched-files.ts";

// A project is watched while it has an approved integrity item, and those items are the approved versions.

export function isWatched({ db }: Desk, project: string): boolean {
  return countItems(db, { project, kind: "integrity", state: ["approved"] }) > 0;
}

function queue({ db, now }: Desk, project: string, title: string, files: ItemFile[], decidedBy?: Decider): void {
  const createdAt = now().toISOString();
  const standing = decidedBy
    ? ({ state: "approved", decidedAt: createdAt, decidedBy } as const)
    : ({ state: "waiting" } as const);
  insertItem(db, { id: newId(), project, kind: "integrity", title, files, createdAt, ...standing });
}

/** Approves the watched files as they are now. */
export async function startWatch(desk: Desk, site: Site): Promise<void> {
  if (isWatched(desk, site.dir)) return;
  const watched = await readWatched(site, []);
  const committed = await committedHashes(site, [...watched.keys()]);
  for (const bytes of watched.values()) saveSnapshot(desk.env, bytes);
  const files = [...watched].map(([path, bytes]) => ({
    path,
    hash: sha256(bytes),
    committed: committed.get(path) ?? null,
  }));
  queue(desk, site.dir, `Watch ${plural(files.length, "file")}`, files, "person");
}

export function endWatch({ db, now }: Desk, project: string): void {
  const ended = { state: "withdrawn", decidedAt: now().toISOString() } as const;
  updateItems(db, { project, kind: "integrity", state: ["waiting", "approved"] }, ended);
}

function stepsOfWriter({ db }: Desk, project: string): Step[] {
  return selectEdits(db, { project, state: ["applied", "undone"] }, ALL).flatMap(({ files, state }) =>
    files.flatMap(({ path, before, after }) => [
      { path, from: before, to: after },
      ...(state === "undone" ? [{ path, from: after, to: before }] : []),
    ]),
  );
}

/** A trusted step counts only from an approved version, so that it carries no stranger's change in with it. */
function leadsTo({ path, hash }: ItemFile, starts: (string | null)[], steps: readonly Step[]): boolean {
  const own = steps.filter((step) => step.path === path);
  const reached = new Set(starts);
  for (const version of reached) {
    for (const { from, to } of own) {
      if (from === version && to === hash) return true;
      if (from === version) reached.add(to);
    }
  }
  return false;
}

function titleOf({ path, hash, before }: ItemFile): string {
  return `${path} was ${hash === null ? "deleted" : before === null ? "added" : "changed"}`;
}

/** Each file's approved versions, the newest first. */
type Approved = Map<string, [ItemFile, ...ItemFile[]]>;

function changedFiles(watched: Map<string, Uint8Array>, approved: Approved): ItemFile[] {
  return unique([...watched.keys(), ...approved.keys()]).flatMap((path) => {
    const bytes = watched.get(path);
    const [hash, before] = [bytes ? sha256(bytes) : null, approved.get(path)?.[0].hash ?? null];
    // A version that was approved once is so on any branch.
    const isApproved = hash === before || (hash !== null && approved.get(path)?.some((old) => old.hash === hash));
    return isApproved ? [] : [{ path, hash, before }];
  });
}

function deciderOf(file: ItemFile, approved: Approved, byWriter: Step[], byOwner: Step[]): Decider | undefined {
  const versions = approved.get(file.path) ?? [];
  const starts = [file.before ?? null, ...versions.flatMap(({ hash }) => hash ?? [])];
  if (leadsTo(file, starts, byWriter)) return "edit";
  // The next commit begins at the last one, even if a later version on disk was approved.
  const committed = versions[0]?.committed;
  if (committed !== undefined) starts.push(committed);
  return leadsTo(file, starts, [...byWriter, ...byOwner]) ? "commit" : undefined;
}

/** Brings the queue into line with the files: one item for each that differs from its approved version. */
export async function noticeChanges(desk: Desk, site: Site): Promise<void> {
  const { dir: project } = site;
  if (!isWatched(desk, project)) return;
  const itemsThatAre = (state: ItemState): ItemRow[] =>
    selectItems(desk.db, { project, kind: "integrity", state: [state] });
  const versions = itemsThatAre("approved").flatMap(({ files }) => files);
  const approved = groupBy(versions, ({ path }) => path);
  const watched = await readWatched(site, [...approved.keys()]);
  const changed = changedFiles(watched, approved);
  const paths = changed.map(({ path }) => path);
  const [byOwner = [], committed] =
    paths.length > 0 ? await Promise.all([stepsOfOwner(site, paths), committedHashes(site, paths)]) : [];
  const byWriter = paths.length > 0 ? stepsOfWriter(desk, project) : [];

  const overtaken = new Set(itemsThatAre("waiting"));
  for (const file of changed) {
    const decider = deciderOf(file, approved, byWriter, byOwner);
    const same = [...overtaken].find(({ files: [own] }) => own?.path === file.path && own.hash === file.hash);
    if (same && !decider) {
      overtaken.delete(same);
      continue;
    }
    const bytes = watched.get(file.path);
    if (bytes) saveSnapshot(desk.env, bytes);
    queue(desk, project, titleOf(file), [{ ...file, committed: committed?.get(file.path) ?? null }], decider);
  }
  for (const { id } of overtaken)
    updateItems(desk.db, { id }, { state: "withdrawn", decidedAt: desk.now().toISOString() });
}
