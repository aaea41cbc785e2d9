import { createHash } from "node:crypto";
import { compareText, groupBy } from "@pilecheck/core/collections";
import * as z from "zod";
import { readJsonFile } from "./json-file.ts";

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

function readFileOfLabels(file: string): LabelledPile[] {
  const complaint = (cause: string): string =>
    `${file} cannot be read as labels (${cause}). See docs/scoring.md for the format.`;
  return readJsonFile(file, z.array(pile), complaint);
}

/** A pile that several files label is audited once. */
export function readLabels(files: readonly string[]): LabelledPile[] {
  const piles = files.flatMap(readFileOfLabels);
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
