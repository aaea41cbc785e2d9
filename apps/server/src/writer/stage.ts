import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { patchBytes } from "@pilecheck/core/edits/bytes";
import { type Plan, RefusedError } from "@pilecheck/core/edits/plan";
import { changedSincePreview } from "@pilecheck/core/edits/validate";
import { decode } from "@pilecheck/core/text/decode";
import type { Overlay } from "@pilecheck/core/tree/overlay-tree";
import type { EditedFile } from "../db/tables/edits.ts";
import { sha256 } from "../hashes.ts";
import { locationOf, type Site } from "./site.ts";

/** A file's old and new bytes, with nothing written yet. */
export interface Staged {
  file: EditedFile;
  old: Uint8Array | null;
  bytes: Uint8Array;
}

/** A pile path is a real path, so a link on the way was put there since, and may lead anywhere. */
function isReal(location: string): boolean {
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return isReal(dirname(location));
  return !stats.isSymbolicLink() && realpathSync.native(location) === location;
}

/** The bytes of a file that may be replaced, or null when there is none. */
function readForWriting({ path, location }: Pick<EditedFile, "path" | "location">): Uint8Array | null {
  const refusal = (why: string): RefusedError => new RefusedError(`${path} ${why}. Edit it by hand.`);
  if (!isReal(location)) throw refusal("now lies behind a symbolic link");
  const stats = lstatSync(location, { throwIfNoEntry: false });
  if (!stats) return null;
  if (!stats.isFile()) throw refusal("is not a regular file");
  if (stats.nlink > 1) throw refusal("has a second hard link, which would keep the old text");
  if ((stats.mode & 0o222) === 0) throw refusal("is read-only");
  return readFileSync(location);
}

export function currentHash(file: EditedFile): string | null {
  const bytes = readForWriting(file);
  return bytes && sha256(bytes);
}

export function stage(site: Site, { patches }: Plan): Staged[] {
  return patches.map((patch) => {
    const place = { path: patch.path, location: locationOf(site, patch.path) };
    const old = readForWriting(place);
    if ((old && decode(old)) !== patch.before) throw changedSincePreview(patch.path);
    const bytes = patchBytes(old ?? new Uint8Array(), patch);
    return { file: { ...place, before: old && sha256(old), after: sha256(bytes) }, old, bytes };
  });
}

export function overlayOf(staged: readonly Staged[]): Overlay {
  return new Map(staged.map(({ file, bytes }) => [file.location, bytes]));
}
