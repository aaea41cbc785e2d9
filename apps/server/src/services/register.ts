import { replayDemo } from "../demo/replay.ts";
import type { Project } from "../http/api.ts";
import type { Context } from "./context.ts";
import { addProject, getProject } from "./projects.ts";
import { startRun } from "./runs.ts";

/** Adds a folder, unless it is a project already, and starts an audit of it: the project's `lastRun`. */
export async function registerFolder(context: Context, folder: string): Promise<{ project: Project; isNew: boolean }> {
  const { project, isNew } = await addProject(context, folder);
  if (isNew && project.demo) {
    context.queue.add(project.id, () => replayDemo(context, project));
    await context.queue.settled();
  }
  startRun(context, project.id);
  return { project: getProject(context, project.id), isNew };
}
