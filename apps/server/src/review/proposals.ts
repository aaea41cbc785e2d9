import { existsSync } from "node:fs";
import { InputError } from "@pilecheck/core";
import { appending, creation, type Plan, planOf } from "@pilecheck/core/edits/plan";
import { outsideThePile } from "@pilecheck/core/edits/validate";
import { pathFrom } from "@pilecheck/core/pile/machine";
import type { PileFile } from "@pilecheck/core/pile/pile";
import { findSecrets } from "@pilecheck/core/text/secrets";
import { oneLine, shorten } from "@pilecheck/core/text/wording";
import { isConfined } from "@pilecheck/core/tree/paths";
import { insertItem, selectItems } from "../db/review-items.ts";
import type { ItemRow } from "../db/tables/review-items.ts";
import { newId } from "../services/context.ts";
import { type Desk, locationOf, type Site } from "../writer/site.ts";
import type { ItemHandler } from "./handler.ts";
import { pileOf, type Trial, tryPlan } from "./trial.ts";

export interface Note {
  text: string;
  file?: string | undefined;
}

/** An agent in a loop must not bury the queue. */
const MAX_WAITING = 50;

/** Where a note goes that names no file, the best first. */
const HOMES: ((file: PileFile) => boolean)[] = [
  ({ role, loading, origin }) =>
    role === "note" && loading === "start" && (origin === "memory" || origin === "project"),
  ({ path, links }) => [path, ...links].includes("AGENTS.md"),
  ({ role, loading, origin, text }) =>
    role === "instruction" && loading === "start" && origin === "project" && text !== "",
];

/** A path that came from outside, from the project's root. */
export function pathInProject(site: Site, given: string): string {
  const path = pathFrom(site.dir, locationOf(site, given));
  if (!path || !isConfined(path)) throw outsideThePile(given);
  return path;
}

/** Adds a note to the end of a pile file, or makes it a new file in the project. */
export async function planNote(site: Site, { text, file: named }: Note): Promise<Plan> {
  const { files: pile } = await pileOf(site);
  const isNamed = ({ path, links }: PileFile): boolean =>
    [path, ...links].some((one) => locationOf(site, one) === locationOf(site, named ?? ""));
  const file = named ? pile.find(isNamed) : HOMES.flatMap((isHome) => pile.filter(isHome))[0];
  const words = text.replace(/\r\n?/g, "\n").trim();
  const lines = /\n|^(?:[-*+]|#+) /.test(words) ? words : `- ${words}`;
  const summary = `Add a note: ${shorten(oneLine(words), 80)}`;
  if (file) return planOf(summary, [appending(file, lines)]);
  const path = pathInProject(site, named || "AGENTS.md");
  if (existsSync(locationOf(site, path))) throw outsideThePile(path);
  return creation(summary, path, `${lines}\n`);
}

/** Queues a note. The same one twice is one item. */
export async function propose(
  desk: Desk,
  site: Site,
  note: Note & { source: string },
): Promise<{ item: ItemRow; trial: Trial }> {
  const { text, source } = note;
  if (findSecrets(`${text}\n${source}`).length > 0) {
    throw new InputError("This note holds a secret. Say where the secret is kept instead.");
  }
  const plan = await planNote(site, note);
  const trial = await tryPlan(site, plan);
  const files = plan.patches.map(({ path }) => ({ path, hash: null }));
  const waiting = selectItems(desk.db, { project: site.dir, kind: "proposal", state: ["waiting"] });
  const same = waiting.find((other) => other.text === text && other.files[0]?.path === files[0]?.path);
  if (same) return { item: same, trial };
  if (waiting.length >= MAX_WAITING) {
    throw new InputError(`${MAX_WAITING} proposals are waiting already. Ask the user to review them first.`);
  }
  const queued = { id: newId(), project: site.dir, createdAt: desk.now().toISOString() };
  const item = insertItem(desk.db, {
    ...queued,
    kind: "proposal",
    state: "waiting",
    title: plan.summary,
    source,
    text,
    files,
  });
  return { item, trial };
}

function planOfItem(site: Site, { text, files }: ItemRow): Promise<Plan> {
  return planNote(site, { text: text ?? "", file: files[0]?.path });
}

export const proposals: ItemHandler = {
  examine: async (site, item) => tryPlan(site, await planOfItem(site, item)),
  approve: planOfItem,
};
