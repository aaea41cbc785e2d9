import { type Case, judgePrompt, type Ruling } from "@pilecheck/prompts/judge";
import type { Result } from "../audit/audit.ts";
import { uniqueBy } from "../collections.ts";
import type { Tree } from "../tree/tree.ts";
import { caseOf } from "./cases.ts";
import type { Gate } from "./gate.ts";
import type { Model, ModelSetup } from "./model.ts";
import { findQuote } from "./quotes.ts";
import { halves, pack } from "./sections.ts";
import { isOpenToJudge, type Vote, withVerdict } from "./verdicts.ts";

const BATCH_SIZE = 60_000;
/** However short the cases are, a batch holds no more than 30. */
const MIN_CASE_SIZE = BATCH_SIZE / 30;

interface Hearing {
  result: Result;
  case: Case;
  size: number;
  votes: Vote[];
  /** Why a judge that was asked gave no vote. */
  why?: string;
}

function isProved({ quote }: Ruling, { exhibits }: Case): boolean {
  return exhibits.some(({ lines, headings, remarks }) =>
    findQuote([...headings, ...remarks, ...lines.map(({ text }) => text)].join("\n"), quote),
  );
}

/** Rules on findings in batches, and remembers each ruling by itself, so that one new finding costs one short call. */
export class Bench {
  /** Rulings whose quote was not in their case. */
  dropped = 0;
  /** What a panel member left undone. */
  readonly absences: string[] = [];
  readonly #gate: Gate;
  readonly #setup: ModelSetup;
  readonly #tree: Tree;

  constructor(gate: Gate, setup: ModelSetup, tree: Tree) {
    this.#gate = gate;
    this.#setup = setup;
    this.#tree = tree;
  }

  /** No batch mixes two groups, so a change to one group leaves the others' prompts as they were. */
  async judge(groups: readonly Result[][]): Promise<Result[][]> {
    const { roles, panel } = this.#setup;
    const dockets = await Promise.all(groups.map((group) => this.#docketOf(group)));
    await Promise.all(dockets.map((docket) => this.#hear(docket, roles.judge)));
    const hearings = dockets.flat();
    const red = hearings.filter(({ result }) => result.severity === "red");
    for (const member of uniqueBy(panel, ({ family }) => family)) {
      const lacks = ({ votes }: Hearing): boolean => !votes.some(({ model }) => model.family === member.family);
      await this.#hear(red.filter(lacks), [member]);
      this.absences.push(...red.filter(lacks).flatMap(({ why }) => why ?? []));
    }
    const judged = new Map(hearings.map(({ result, votes, why = "" }) => [result, withVerdict(result, votes, why)]));
    return groups.map((group) => group.map((result) => judged.get(result) ?? result));
  }

  #docketOf(group: readonly Result[]): Promise<Hearing[]> {
    const isAtStart = ({ cites }: Result): number => Number(cites.some(({ file }) => file.loading === "start"));
    const open = group.filter(isOpenToJudge).sort((a, b) => isAtStart(b) - isAtStart(a));
    return Promise.all(
      open.map(async (result) => {
        const shown = await caseOf(result, this.#tree);
        return { result, case: shown, size: Math.max(JSON.stringify(shown).length, MIN_CASE_SIZE), votes: [] };
      }),
    );
  }

  async #hear(hearings: readonly Hearing[], models: readonly Model[]): Promise<void> {
    const unheard = hearings.filter((hearing) => {
      const known = this.#gate.recall(judgePrompt([hearing.case], this.#setup.guidance), models);
      const ruling = known?.reply.rulings[0];
      if (ruling) hearing.votes.push({ ruling, model: known.model });
      return !ruling;
    });
    // Every group's first batch goes before any group's second.
    await Promise.all(pack(unheard, BATCH_SIZE).map((batch, priority) => this.#ask(batch, models, priority)));
  }

  async #ask(batch: readonly Hearing[], models: readonly Model[], priority: number): Promise<void> {
    const { guidance } = this.#setup;
    const prompt = judgePrompt(
      batch.map((hearing) => hearing.case),
      guidance,
    );
    const outcome = await this.#gate.ask(prompt, models, { priority, canShrink: batch.length > 1, remember: false });
    if ("why" in outcome) {
      if (outcome.shrink) await Promise.all(halves(batch).map((half) => this.#ask(half, models, priority)));
      else for (const hearing of batch) hearing.why = outcome.why;
      return;
    }
    const { reply, model } = outcome;
    for (const [at, hearing] of batch.entries()) {
      const ruling = reply.rulings.find((each) => each.case === at + 1);
      if (ruling && isProved(ruling, hearing.case)) {
        hearing.votes.push({ ruling, model });
        this.#gate.remember(judgePrompt([hearing.case], guidance), model, { rulings: [ruling] });
      } else {
        hearing.why = `${model.name} gave no ruling with a quote from the files`;
        if (ruling) this.dropped += 1;
      }
    }
  }
}
