import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { resolveProjectFolder } from "@pilecheck/core";
import { type Desk, type Site, siteOf } from "../../writer/site.ts";
import type { PileFlags } from "../commands/edits.ts";

export async function siteFrom(desk: Desk, dir: string, { home, history, file = [] }: PileFlags): Promise<Site> {
  const files = file.map((path) => (existsSync(path) ? resolve(path) : path));
  return { ...siteOf(desk, await resolveProjectFolder(dir)), files, home, history };
}
