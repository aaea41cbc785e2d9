import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { creation, mergePlans, type Plan, RefusedError } from "@pilecheck/core/edits/plan";
import { decode } from "@pilecheck/core/text/decode";
import { dataFolder } from "../data-folder.ts";
import { insertItem } from "../db/review-items.ts";
import type { ItemFile, ItemRow } from "../db/tables/review-items.ts";
import { sha256 } from "../hashes.ts";
import { newId } from "../services/context.ts";
import { type Desk, locationOf, type Site } from "../writer/site.ts";
import type { ItemHandler } from "./handler.ts";
import { type Outside, readOutside } from "./outside-files.ts";
import { pathInProject } from "./proposals.ts";
import { type Trial, tryPlan } from "./trial.ts";

/** Where a file goes by its name, unless the user says. */
const DESTINATIONS: [RegExp, (name: string, folder: string) => string][] = [
  [/^SKILL\.md$/, (name, folder) => `.claude/skills/${folder}/${name}`],
  [/\.mdc$/, (name) => `.cursor/rules/${name}`],
  [/\.instructions\.md$/, (name) => `.github/instructions/${name}`],
];

function destinationOf({ source, isFolder, files }: Outside): string {
  const name = basename(source);
  if (isFolder) return `.claude/${files.has("SKILL.md") ? "skills" : "rules"}/${name}`;
  const place = DESTINATIONS.find(([pattern]) => pattern.test(name))?.[1];
  return place?.(name, basename(dirname(source))) ?? `.claude/rules/${name.replace(/^\.|\.(?:md|txt)$/g, "")}.md`;
}

export function quarantineOf(env: NodeJS.ProcessEnv, id: string): string {
  return join(dataFolder(env), "quarantine", id);
}

/** Under a name that no agent loads, wherever the data folder lies. */
function copyOf(env: NodeJS.ProcessEnv, id: string, path: string): string {
  return join(quarantineOf(env, id), `${basename(path)}.${sha256(path).slice(0, 8)}.held`);
}

function planOf(site: Site, summary: string, files: [path: string, bytes: Uint8Array][]): Plan {
  const [taken] = files.find(([path]) => lstatSync(locationOf(site, path), { throwIfNoEntry: false })) ?? [];
  if (taken) throw new RefusedError(`${taken} exists already. Take it in with --to and another place.`);
  return mergePlans(
    summary,
    files.map(([path, bytes]) => creation(summary, path, decode(bytes) ?? "")),
  );
}

/** Copies an outside rule file or skill into quarantine, and queues it. Nothing in it is run. */
export async function takeIn(
  desk: Desk,
  site: Site,
  given: string,
  to?: string,
): Promise<{ item: ItemRow; trial: Trial }> {
  const outside = readOutside(given);
  const destination = pathInProject(site, to ?? destinationOf(outside));
  const placed = [...outside.files].map(([path, bytes]): [string, Uint8Array] => [
    outside.isFolder ? `${destination}/${path}` : destination,
    bytes,
  ]);
  const title = `Take in ${destination}`;
  const trial = await tryPlan(site, planOf(site, title, placed));
  const id = newId();
  mkdirSync(quarantineOf(desk.env, id), { recursive: true, mode: 0o700 });
  for (const [path, bytes] of placed) writeFileSync(copyOf(desk.env, id, path), bytes, { mode: 0o600 });
  const files = placed.map(([path, bytes]) => ({ path, hash: sha256(bytes) }));
  const queued = { id, project: site.dir, createdAt: desk.now().toISOString(), source: outside.source };
  return { item: insertItem(desk.db, { ...queued, kind: "intake", state: "waiting", title, files }), trial };
}

function readCopy(env: NodeJS.ProcessEnv, id: string, { path, hash }: ItemFile): Uint8Array {
  const copy = copyOf(env, id, path);
  const bytes = lstatSync(copy, { throwIfNoEntry: false })?.isFile() ? readFileSync(copy) : undefined;
  if (bytes && sha256(bytes) === hash) return bytes;
  throw new RefusedError(`The copy of ${path} has changed since it was read. Reject it, and take it in again.`);
}

function planOfItem(site: Site, { id, title, files }: ItemRow): Plan {
  return planOf(
    site,
    title,
    files.map((file) => [file.path, readCopy(site.env, id, file)]),
  );
}

export const intake: ItemHandler = {
  examine: async (site, item) => tryPlan(site, planOfItem(site, item)),
  approve: async (site, item) => planOfItem(site, item),
  discard: ({ env }, { id }) => rmSync(quarantineOf(env, id), { recursive: true, force: true }),
};
