import { changedSincePreview, outsideThePile, validatePlan } from "@pilecheck/core/edits/validate";
import { messageOf } from "@pilecheck/core/errors";
import type { StoredEdit } from "../db/edits.ts";
import type { EditedFile } from "../db/tables/edits.ts";
import { recordRuling } from "../services/ledger.ts";
import { replaceFile } from "./atomic-file.ts";
import { type Intent, note, recordEdit, requireEdit } from "./record.ts";
import { auditSite, type Desk } from "./site.ts";
import { saveSnapshot } from "./snapshots.ts";
import { currentHash, overlayOf, type Staged, stage } from "./stage.ts";
import { asRefusal, restoreFiles } from "./undo.ts";

/**
 * The pile is found afresh, whatever the caller knows. A new file must be one that would then belong to it, or lie in
 * the folder of a skill that is created with it.
 */
export async function validated({ site, plan }: Pick<Intent, "site" | "plan">): Promise<Staged[]> {
  const pileOnly = { ...site, code: false, history: false };
  validatePlan(plan, (await auditSite(pileOnly)).facts.files);
  const staged = stage(site, plan);
  const created = staged.filter(({ old }) => old === null);
  const pile = created.length > 0 ? (await auditSite(pileOnly, overlayOf(created))).facts.files : [];
  const members = created.map(({ file }) => file.path).filter((own) => pile.some(({ path }) => path === own));
  const skills = members.filter((path) => path.endsWith("/SKILL.md")).map((path) => path.slice(0, -"SKILL.md".length));
  const stranger = created.find(
    ({ file: { path } }) => !members.includes(path) && !skills.some((skill) => path.startsWith(skill)),
  );
  if (stranger) throw outsideThePile(stranger.file.path);
  return staged;
}

/** All of them, or none. */
function writeFiles(env: NodeJS.ProcessEnv, staged: readonly Staged[]): void {
  const written: EditedFile[] = [];
  for (const { file, bytes } of staged) {
    try {
      if (currentHash(file) !== file.before) throw changedSincePreview(file.path);
      replaceFile(file.location, bytes);
      written.push(file);
    } catch (error) {
      restoreFiles(env, written);
      throw asRefusal(error, file);
    }
  }
}

/**
 * The one way in which a pile file is changed or created: validate, snapshot, atomic write, event. The snapshots and
 * the edit are stored before the first write, so that it can be undone wherever the process dies.
 */
export async function writeEdit(desk: Desk, intent: Intent): Promise<StoredEdit> {
  const staged = await validated(intent);
  for (const { old } of staged) if (old) saveSnapshot(desk.env, old);
  const files = staged.map(({ file }) => file);
  const id = recordEdit(desk, intent, files, { event: "begun" });
  // The database's write lock also keeps a command and the server from writing at once.
  const write = (db: Desk["db"]): void => {
    writeFiles(desk.env, staged);
    note({ ...desk, db }, id, { event: "applied" });
    for (const ruling of intent.plan.rulings ?? [])
      recordRuling({ ...desk, db }, ruling, { project: intent.site.dir, editId: id });
  };
  try {
    desk.db.transaction(write, { behavior: "immediate" });
  } catch (error) {
    // If a file could not be put back, the edit stays "begun", and can be undone.
    if (!files.some(holdsNewBytes)) note(desk, id, { event: "failed", why: messageOf(error) });
    throw error;
  }
  return requireEdit(desk, id);
}

function holdsNewBytes(file: EditedFile): boolean {
  try {
    return currentHash(file) === file.after;
  } catch {
    return false;
  }
}
