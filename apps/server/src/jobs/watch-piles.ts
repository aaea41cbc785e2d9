import { type FSWatcher, watch } from "node:fs";
import { dirname, join } from "node:path";
import { absolutePathOf } from "@pilecheck/core";
import { PROJECT_CONFIG_FILE } from "@pilecheck/core/config/config";
import { homeFolder } from "../data-folder.ts";
import { selectProject, selectProjects } from "../db/projects.ts";
import { selectLastCompletedRun } from "../db/runs.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import type { Context } from "../services/context.ts";
import { startRun } from "../services/runs.ts";
import { isMidOperation } from "./git-operation.ts";

/** An agent or a checkout writes several files in a row, and they should make one run. */
const QUIET_MS = 100;
/** How often to ask whether git has finished. */
const RETRY_MS = 1000;
/** A new file of these kinds beside the pile's may well belong to it. */
const PROSE = /\.mdc?$/i;

/** Audits a project when a file of its pile changes. Returns the way to stop. */
export function watchPiles(context: Context, onError: (error: unknown) => void, onChange?: () => void): () => void {
  const watchers = new Map<string, FSWatcher[]>();
  const timers = new Map<string, NodeJS.Timeout>();
  let stopped = false;

  function auditSoon(project: ProjectRow, waitMs = QUIET_MS): void {
    clearTimeout(timers.get(project.id));
    timers.set(project.id, setTimeout(() => auditNow(project).catch(onError), waitMs).unref());
  }

  async function auditNow(project: ProjectRow): Promise<void> {
    const mustWait = await isMidOperation(project.path, context.env);
    if (stopped || !selectProject(context.db, project.id)) return;
    if (mustWait) return auditSoon(project, RETRY_MS);
    startRun(context, project.id);
    if (!project.demo) onChange?.();
  }

  function rewatch(projectId: string): void {
    const project = selectProject(context.db, projectId);
    // The new ones first, so that no change falls between the two.
    const fresh = project ? watchFiles(filesOf(context, project), () => auditSoon(project)) : [];
    for (const watcher of watchers.get(projectId) ?? []) watcher.close();
    watchers.set(projectId, fresh);
  }

  for (const { id } of selectProjects(context.db)) rewatch(id);
  const stopListening = context.changes.listen(({ type, projectId }) => {
    if (projectId && (type === "run-ended" || type === "projects")) rewatch(projectId);
  });
  return () => {
    stopped = true;
    stopListening();
    for (const timer of timers.values()) clearTimeout(timer);
    for (const watcher of [...watchers.values()].flat()) watcher.close();
  };
}

function filesOf({ db, env }: Context, project: ProjectRow): string[] {
  const place = { project: project.path, home: homeFolder(env) };
  const files = selectLastCompletedRun(db, project.id)?.files ?? [];
  return [PROJECT_CONFIG_FILE, ...files.map(({ path }) => path)].map((path) => absolutePathOf(path, place));
}

/** Through their folders, because editors and git replace a file instead of writing to it. */
function watchFiles(files: string[], onChange: () => void): FSWatcher[] {
  const known = new Set(files);
  return [...new Set(files.map((file) => dirname(file)))].flatMap((folder) => {
    const onEvent = (_event: string, name: string | null): void => {
      if (name === null || PROSE.test(name) || known.has(join(folder, name))) onChange();
    };
    try {
      const watcher = watch(folder, { persistent: false }, onEvent);
      return watcher.on("error", () => watcher.close());
    } catch {
      // The folder is gone, or the system has no watch to spare. "Audit now" still works.
      return [];
    }
  });
}
