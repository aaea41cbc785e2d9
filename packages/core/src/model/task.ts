import type { Prompt } from "@pilecheck/prompts/prompt";
import type { AskOptions, Deferred, Gate } from "./gate.ts";
import type { Model } from "./model.ts";

/** A piece of reading that takes one call. */
export interface Task<Reply, Item> {
  /** Lower ones get the budget first. */
  rank: number;
  /** The files that are not read until it is done. */
  files: string[];
  prompt: Prompt<Reply>;
  /** What the reply holds, with undefined for each item that the files do not bear out. */
  verify(reply: Reply, model: Model): (Item | undefined)[];
  /** The same work in two shorter prompts, or none when it cannot be split. */
  halve(): Task<Reply, Item>[];
  canHalve: boolean;
}

export interface Reading<Item> {
  items: (Item | undefined)[];
  deferred: (Deferred & { files: string[] })[];
}

export function joinReadings<Item>(readings: readonly Reading<Item>[]): Reading<Item> {
  return { items: readings.flatMap(({ items }) => items), deferred: readings.flatMap(({ deferred }) => deferred) };
}

export async function perform<Reply, Item>(
  task: Task<Reply, Item>,
  gate: Gate,
  models: readonly Model[],
  options: AskOptions,
): Promise<Reading<Item>> {
  const outcome = await gate.ask(task.prompt, models, { ...options, canShrink: task.canHalve });
  if ("reply" in outcome) return { items: task.verify(outcome.reply, outcome.model), deferred: [] };
  if (!outcome.shrink) return { items: [], deferred: [{ ...outcome, files: task.files }] };
  return joinReadings(await Promise.all(task.halve().map((half) => perform(half, gate, models, options))));
}
