import { join } from "node:path";
import { userConfigPath } from "../data-folder.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { demoEnvironment, demoRoot } from "../demo/place.ts";
import type { AuditRequest } from "../jobs/auditor.ts";
import type { Context } from "./context.ts";

/** The demo has settings of its own, so that trying things out leaves the user's alone. */
export function configPathOf({ env }: Context, { demo }: ProjectRow): string {
  return demo ? join(demoRoot(env), "config.json") : userConfigPath(env);
}

export function requestFor(context: Context, project: ProjectRow): AuditRequest {
  const env = project.demo ? demoEnvironment(context.env) : { ...context.env };
  return { dir: project.path, env, now: context.now(), userConfigPath: configPathOf(context, project) };
}
