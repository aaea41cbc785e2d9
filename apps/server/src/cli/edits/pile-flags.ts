import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { resolveProjectFolder } from "@pilecheck/core";
import { type Desk, type Site, siteOf } from "../../writer/site.ts";
import type { PileFlags } from "../commands/edits.ts";

export async function siteFrom(desk: Desk, dir: string, { home, history, file = [] }: PileFlags): Promise<Site> {
  const files = file.map((path) => (existsSync(path) ? resolve(path) : path));
  return { ...siteOf(desk, await resolveProjectFolder(dir)), files, home, history };
}

/** Reads `[DIR] [ID…]`. A first word of an id's shape is an id, unless a folder has that name. */
export function folderAndIds(words: string[], idShape: RegExp): [dir: string, ids: string[]] {
  const [first = ".", ...rest] = words;
  return idShape.test(first) && !existsSync(first) ? [".", words] : [first, rest];
}
