import { join } from "node:path";
import { userConfigPath } from "../data-folder.ts";
import { selectLedger } from "../db/ledger.ts";
import { selectFirstSeen } from "../db/seen-notes.ts";
import type { ProjectRow } from "../db/tables/projects.ts";
import { demoEnvironment, demoRoot } from "../demo/place.ts";
import type { AuditRequest } from "../jobs/auditor.ts";
import type { Context } from "./context.ts";

/** The demo has settings of its own, so that trying things out leaves the user's alone. */
export function configPathOf({ env }: Pick<Context, "env">, { demo }: Pick<ProjectRow, "demo">): string {
  return demo ? join(demoRoot(env), "config.json") : userConfigPath(env);
}

export function requestFor(
  context: Pick<Context, "env" | "now">,
  project: Pick<ProjectRow, "path" | "demo">,
): AuditRequest {
  const env = project.demo ? demoEnvironment(context.env) : { ...context.env };
  return { dir: project.path, env, now: context.now(), userConfigPath: configPathOf(context, project) };
}

/** With what only the database knows of the project. */
export function savedRequestFor(context: Context, project: ProjectRow): AuditRequest {
  const { db } = context;
  return {
    ...requestFor(context, project),
    ledger: selectLedger(db, project.path),
    firstSeen: selectFirstSeen(db, project.id),
  };
}
