import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { compareText, groupBy } from "@pilecheck/core/collections";
import { InputError, messageOf } from "@pilecheck/core/errors";
import * as z from "zod";

const place = z.object({ file: z.string(), line: z.int(), column: z.int(), endColumn: z.int() });

const label = z.object({
  expect: z.enum(["stale", "not-stale", "conflict", "not-conflict", "restatement", "name-cluster"]),
  at: z.array(place).min(1),
});

const pile = z.object({
  repo: z.string().regex(/^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/, "Give OWNER/NAME"),
  commit: z.string().regex(/^[0-9a-f]{40}$/, "Give a commit's whole hash"),
  labels: z.array(label),
});

export type Place = z.infer<typeof place>;
export type Label = z.infer<typeof label>;
export type LabelledPile = z.infer<typeof pile>;

async function readFileOfLabels(file: string): Promise<LabelledPile[]> {
  try {
    const { data, error } = z.array(pile).safeParse(JSON.parse(await readFile(file, "utf8")));
    if (data) return data;
    throw new Error(`${error.issues[0]?.path.join(".")}: ${error.issues[0]?.message}`);
  } catch (error) {
    throw new InputError(`${file} cannot be read as labels (${messageOf(error)}). See docs/models.md for the format.`);
  }
}

/** A pile that several files label is audited once. */
export async function readLabels(files: readonly string[]): Promise<LabelledPile[]> {
  const piles = (await Promise.all(files.map(readFileOfLabels))).flat();
  return [...groupBy(piles, ({ repo, commit }) => repo + commit).values()].map((same) => ({
    ...same[0],
    labels: same.flatMap(({ labels }) => labels),
  }));
}

/** The first `count` by the SHA-256 of seed and name, which the order of the files cannot change. */
export function pickPiles(piles: readonly LabelledPile[], count: number, seed: string): LabelledPile[] {
  const lotOf = ({ repo }: LabelledPile): string => createHash("sha256").update(`${seed} ${repo}`).digest("hex");
  return piles.toSorted((a, b) => compareText(lotOf(a), lotOf(b))).slice(0, count);
}
