import { countEdits, type StoredEdit, selectEdits } from "../db/edits.ts";
import { selectProjectAt } from "../db/projects.ts";
import type { Edit, List } from "../http/api.ts";
import type { Page } from "../paging.ts";
import { type Site, siteOf } from "../writer/site.ts";
import { undoEdit } from "../writer/undo.ts";
import type { Context } from "./context.ts";
import { requireProject } from "./projects.ts";
import { startRun } from "./runs.ts";

export function toEdit({ project: _, files, ...edit }: StoredEdit): Edit {
  return { ...edit, files: [...new Set([...files.map(({ path }) => path), ...edit.diff.map(({ file }) => file)])] };
}

export function siteOfProject(context: Context, projectId: string): Site {
  return siteOf(context, requireProject(context, projectId).path);
}

export function listEdits(context: Context, projectId: string, page: Page): List<Edit> {
  const filter = { project: requireProject(context, projectId).path };
  return { items: selectEdits(context.db, filter, page).map(toEdit), total: countEdits(context.db, filter) };
}

/** The last step of every write and undo in the server. */
export function auditAgain(context: Context, edit: StoredEdit): Edit {
  const project = selectProjectAt(context.db, edit.project);
  if (project) startRun(context, project.id);
  return toEdit(edit);
}

export function undo(context: Context, editId: string): Edit {
  return auditAgain(context, undoEdit(context, editId));
}
