import { sum } from "../collections.ts";
import type { ModelSpend } from "../report/types.ts";
import type { Model, Usage } from "./model.ts";

/** For a provider that counts nothing. */
const CHARACTERS_PER_TOKEN = 4;

export function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

export function noSpend(name: string): ModelSpend {
  return { name, calls: 0, failed: 0, cached: 0, inputTokens: 0, outputTokens: 0, cost: 0 };
}

export function addUsage(
  spend: ModelSpend,
  { price }: Model,
  { inputTokens = 0, outputTokens = 0, cost }: Usage,
): void {
  const priced = cost ?? (price && (inputTokens * price.input + outputTokens * price.output) / 1e6);
  spend.inputTokens += inputTokens;
  spend.outputTokens += outputTokens;
  spend.cost = priced === undefined || spend.cost === null ? null : spend.cost + priced;
}

/** The cost is unknown as soon as one part of it is. */
export function totalSpend(spends: readonly ModelSpend[]): Omit<ModelSpend, "name"> {
  const total = (key: Exclude<keyof ModelSpend, "name">): number => sum(spends.map((spend) => spend[key] ?? 0));
  return {
    calls: total("calls"),
    failed: total("failed"),
    cached: total("cached"),
    inputTokens: total("inputTokens"),
    outputTokens: total("outputTokens"),
    cost: spends.some(({ cost }) => cost === null) ? null : total("cost"),
  };
}
