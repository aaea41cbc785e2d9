import { auditFolder, type ModelSpend, type Skipped } from "@pilecheck/core";
import { sum } from "@pilecheck/core/collections";
import type { ModelSetup } from "@pilecheck/core/model/model";
import { totalSpend } from "@pilecheck/core/model/spend";
import { withPile } from "./checkout.ts";
import type { LabelledPile } from "./labels.ts";
import { ratesOf, type Score, scoreOf } from "./score.ts";

/** One column of the comparison. */
export interface Contender {
  name: string;
  /** Undefined for the offline checks alone. */
  setupFor(pile: LabelledPile): ModelSetup | undefined;
}

export interface Evaluation extends Score, ReturnType<typeof ratesOf>, ModelSpend {
  dropped: number;
  seconds: number;
  /** What the model left undone, which lowers its recall. */
  deferred: (Skipped & { repo: string })[];
}

export async function evaluate(
  { name, setupFor }: Contender,
  piles: readonly (LabelledPile & { clone: string })[],
  tell: (progress: string) => void,
): Promise<Evaluation> {
  const started = performance.now();
  const audited = [];
  for (const pile of piles) {
    tell(`${name}: ${pile.repo}`);
    const { report, model } = await withPile(pile.clone, pile, (where) =>
      auditFolder({ ...where, env: process.env, home: false, model: setupFor(pile) }),
    );
    audited.push({ ...pile, findings: report.findings, model });
  }
  const score = scoreOf(audited);
  return {
    name,
    ...score,
    ...ratesOf(score),
    ...totalSpend(audited.flatMap(({ model }) => model?.usage.models ?? [])),
    dropped: sum(audited.map(({ model }) => model?.usage.dropped ?? 0)),
    seconds: Math.round(performance.now() - started) / 1000,
    deferred: audited.flatMap(({ repo, model }) => model?.deferred.map((skipped) => ({ repo, ...skipped })) ?? []),
  };
}
