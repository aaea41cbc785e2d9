import { InputError } from "@pilecheck/core/errors";
import { inspectLoad, inspectMemory, inspectText } from "@pilecheck/core/load/inspect";
import { selectProjects } from "../db/projects.ts";
import type { AttachmentBody, Load, MemoryFolders, TextPart, TextQuery } from "../http/api.ts";
import { configPathOf, requestFor } from "./audit-request.ts";
import type { Context } from "./context.ts";
import { requireProject } from "./projects.ts";
import { startRun } from "./runs.ts";
import { editUserConfig, readProjectSettings } from "./user-config.ts";

export function getLoad(context: Context, projectId: string, folder: string): Promise<Load> {
  return inspectLoad(requestFor(context, requireProject(context, projectId)), folder);
}

export function getLoadedText(context: Context, projectId: string, query: TextQuery): Promise<TextPart[]> {
  return inspectText(requestFor(context, requireProject(context, projectId)), query);
}

export function getMemoryFolders(context: Context, projectId: string): Promise<MemoryFolders> {
  const project = requireProject(context, projectId);
  const others = selectProjects(context.db).filter(({ id, demo }) => id !== project.id && demo === project.demo);
  return inspectMemory(
    requestFor(context, project),
    others.map(({ path }) => path),
  );
}

/** A folder is chosen by name from those on offer, since no route may set a path outside the project. */
export async function setAttachment(
  context: Context,
  projectId: string,
  { name, attached }: AttachmentBody,
): Promise<MemoryFolders> {
  const project = requireProject(context, projectId);
  const { unmatched } = await getMemoryFolders(context, projectId);
  if (!unmatched.some((folder) => folder.name === name)) {
    throw new InputError(`${JSON.stringify(name)} is not one of the memory folders that match no project.`);
  }
  const file = configPathOf(context, project);
  const others = (readProjectSettings(file, project.path).attachedMemory ?? []).filter((other) => other !== name);
  editUserConfig(file, project.path, [{ path: ["attachedMemory"], value: attached ? [...others, name] : others }]);
  startRun(context, projectId);
  return getMemoryFolders(context, projectId);
}
