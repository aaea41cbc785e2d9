import { rmSync } from "node:fs";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { codeOf } from "@pilecheck/core/errors";
import type { StoredEdit } from "../db/edits.ts";
import type { EditedFile } from "../db/tables/edits.ts";
import { replaceFile, temporaryOf } from "./atomic-file.ts";
import { note, requireEdit } from "./record.ts";
import type { Desk } from "./site.ts";
import { readSnapshot } from "./snapshots.ts";
import { currentHash } from "./stage.ts";
import { UNDOABLE } from "./vocabulary.ts";

export function asRefusal(error: unknown, { path }: EditedFile): unknown {
  const code = codeOf(error);
  return code ? new RefusedError(`Cannot write ${path} (${code}). Check its folder's permissions and space.`) : error;
}

/** A file that already has its old bytes is left alone, so an interrupted edit, or undo, can be undone. */
export function restoreFiles(env: NodeJS.ProcessEnv, files: readonly EditedFile[]): void {
  const changed = files.filter((file) => currentHash(file) !== file.before);
  const later = changed.find((file) => currentHash(file) !== file.after);
  if (later) {
    throw new RefusedError(
      `${later.path} has changed since this edit, and an undo would overwrite that. Undo the later edits first.`,
    );
  }
  const restored = changed.map((file) => ({ file, bytes: file.before && readSnapshot(env, file.before) }));
  for (const { file, bytes } of restored) {
    try {
      if (bytes) replaceFile(file.location, bytes);
      else rmSync(file.location);
    } catch (error) {
      throw asRefusal(error, file);
    }
  }
  for (const { location } of files) rmSync(temporaryOf(location), { force: true });
}

export function undoEdit(desk: Desk, id: string): StoredEdit {
  const undo = (db: Desk["db"]): void => {
    const { state, files } = requireEdit({ db }, id);
    if (state === "undone") throw new RefusedError("This edit is undone already.");
    if (!UNDOABLE.includes(state)) throw new RefusedError("This edit was never applied, so there is nothing to undo.");
    restoreFiles(desk.env, files);
    note({ ...desk, db }, id, { event: "undone" });
  };
  desk.db.transaction(undo, { behavior: "immediate" });
  return requireEdit(desk, id);
}
