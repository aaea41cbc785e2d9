import { changesBetween } from "@pilecheck/core/edits/hunks";
import { type Patch, RefusedError } from "@pilecheck/core/edits/plan";
import { decode } from "@pilecheck/core/text/decode";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import type { ItemRow } from "../db/tables/review-items.ts";
import { sha256 } from "../hashes.ts";
import { auditSite, locationOf, type Site } from "../writer/site.ts";
import { readSnapshot } from "../writer/snapshots.ts";
import type { ItemHandler } from "./handler.ts";
import { evidenceOf } from "./trial.ts";
import { readFiles } from "./watched-files.ts";

interface Versions {
  path: string;
  approved: Uint8Array | undefined;
  current: Uint8Array | undefined;
}

async function versionsOf(site: Site, { files: [file] }: ItemRow): Promise<Versions> {
  const { path = "", hash, before } = file ?? {};
  const current = (await readFiles(diskTree(site.dir), [path])).get(path);
  if ((current ? sha256(current) : null) !== hash) {
    throw new RefusedError(`${path} has changed again. Look at its new diff, and decide on that.`);
  }
  return { path, current, approved: before ? readSnapshot(site.env, before) : undefined };
}

function textOf(bytes: Uint8Array | undefined): string {
  return bytes ? (decode(bytes) ?? `(${bytes.length} bytes that are not text, SHA-256 ${sha256(bytes)})\n`) : "";
}

function patchOf(path: string, from: Uint8Array | undefined, to: Uint8Array | undefined): Patch {
  return { path, before: from ? textOf(from) : null, changes: changesBetween(textOf(from), textOf(to), 0) };
}

/** The change is on disk already, so approving it writes nothing, and rejecting it puts the approved text back. */
export const integrity: ItemHandler = {
  async examine(site, item) {
    const { path, approved, current } = await versionsOf(site, item);
    const asApproved = new Map([[locationOf(site, path), approved ?? new Uint8Array()]]);
    const [before, after] = await Promise.all([auditSite(site, asApproved), auditSite(site)]);
    return evidenceOf({ patches: [patchOf(path, approved, current)] }, before, after);
  },
  async approve(site, item) {
    await versionsOf(site, item);
    return undefined;
  },
  async reject(site, item) {
    const { path, approved, current } = await versionsOf(site, item);
    if (!approved) throw new RefusedError(`pilecheck deletes no file. Delete ${path} yourself, and this item goes.`);
    return { summary: `Restore the approved ${path}`, patches: [patchOf(path, current, approved)] };
  },
};
