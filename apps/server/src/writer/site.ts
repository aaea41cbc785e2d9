import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { type Audit, absolutePathOf, auditFolder, type FolderOptions } from "@pilecheck/core";
import type { Overlay } from "@pilecheck/core/tree/overlay-tree";
import { homeFolder } from "../data-folder.ts";
import { isDemoFolder } from "../demo/place.ts";
import { systemInstruments } from "../providers/system-instruments.ts";
import { requestFor } from "../services/audit-request.ts";
import type { Context } from "../services/context.ts";

/** All that the writer may touch. A command has this much without being a server. */
export type Desk = Pick<Context, "db" | "env" | "now">;

/** A project, and how its pile is found. Its `dir` is a real path. */
export type Site = FolderOptions;

export function siteOf({ env, now }: Omit<Desk, "db">, dir: string): Site {
  return requestFor({ env, now }, { path: dir, demo: isDemoFolder(env, dir) });
}

/** In this thread, of the files as they are or as the overlay would leave them. */
export function auditSite(site: Site, overlay?: Overlay): Promise<Audit> {
  return auditFolder({ ...site, overlay, instruments: systemInstruments });
}

export function locationOf({ dir, env }: Site, path: string): string {
  const home = homeFolder(env);
  return absolutePathOf(path, { project: dir, home: existsSync(home) ? realpathSync.native(home) : resolve(home) });
}
