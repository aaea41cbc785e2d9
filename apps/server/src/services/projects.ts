import { basename, isAbsolute, join, relative } from "node:path";
import { InputError, resolveProjectFolder } from "@pilecheck/core";
import { openRepository } from "@pilecheck/core/git/repository";
import { homeFolder } from "../data-folder.ts";
import { tallyFindings } from "../db/finding-lists.ts";
import { deleteProject, insertProject, selectProject, selectProjectAt, selectProjects } from "../db/projects.ts";
import { selectLastCompletedRun, selectLastRun } from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { isDemoFolder } from "../demo/place.ts";
import { toCounts } from "../findings/counts.ts";
import type { List, Project } from "../http/api.ts";
import { type Page, pageOf } from "../paging.ts";
import { dropOrphanedDisputes } from "./across-projects.ts";
import { type Context, newId } from "./context.ts";
import { NotFoundError } from "./errors.ts";
import { withUnsavedFailure } from "./unsaved-failures.ts";

/** Adding a folder twice, under any spelling, gives the same project. */
export async function addProject(
  context: Pick<Context, "db" | "env" | "now" | "changes">,
  folder: string,
): Promise<{ project: ProjectRow; isNew: boolean }> {
  const absolute = /^~(\/|$)/.test(folder) ? join(homeFolder(context.env), folder.slice(1)) : folder;
  if (!isAbsolute(absolute)) {
    throw new InputError(
      `${JSON.stringify(folder)} is a relative path. Give an absolute one, or one that begins with ~/.`,
    );
  }
  const path = await inMainCheckout(await resolveProjectFolder(absolute), context.env);
  const known = selectProjectAt(context.db, path);
  if (known) return { project: known, isNew: false };
  const project = {
    id: newId(),
    name: basename(path) || path,
    path,
    demo: isDemoFolder(context.env, path),
    addedAt: context.now().toISOString(),
  };
  insertProject(context.db, project);
  context.changes.emit({ type: "projects", projectId: project.id });
  return { project, isNew: true };
}

/** A worktree shares its notes and its history with its main checkout, so the two are one project. */
export async function inMainCheckout(folder: string, env: NodeJS.ProcessEnv): Promise<string> {
  const { repository } = await openRepository(folder, env);
  if (!repository || repository.mainCheckout === repository.root) return folder;
  return resolveProjectFolder(join(repository.mainCheckout, relative(repository.root, folder))).catch(() => folder);
}

export function requireProject({ db }: Context, id: string): ProjectRow {
  const project = selectProject(db, id);
  if (!project) throw new NotFoundError("project", id);
  return project;
}

export function getProject(context: Context, id: string): Project {
  return describe(context, requireProject(context, id));
}

export function listProjects(context: Context, page: Page): List<Project> {
  const { items, total } = pageOf(selectProjects(context.db), page);
  return { items: items.map((project) => describe(context, project)), total };
}

/** Its runs and trend go. Its decisions stay, and apply again if the folder is added again. */
export function removeProject(context: Context, id: string): void {
  deleteProject(context.db, requireProject(context, id).id);
  dropOrphanedDisputes(context.db);
  context.changes.emit({ type: "projects", projectId: id });
}

function describe({ db, now }: Context, project: ProjectRow): Project {
  const lastRun = selectLastRun(db, project.id);
  return {
    ...project,
    counts: toCounts(tallyFindings(db, project.id, now())),
    lastRun: lastRun ? withUnsavedFailure(lastRun) : null,
    lastCompletedRun: selectLastCompletedRun(db, project.id) ?? null,
  };
}
