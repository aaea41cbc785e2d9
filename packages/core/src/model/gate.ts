import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Prompt } from "@pilecheck/prompts/prompt";
import { sum } from "../collections.ts";
import type { ModelSpend } from "../report/types.ts";
import { redact } from "../text/secrets.ts";
import { plural, shorten } from "../text/wording.ts";
import { callOnce } from "./call.ts";
import { type GateSettings, type Model, ModelError } from "./model.ts";
import { readReply } from "./reply.ts";
import { noSpend } from "./spend.ts";
import { takeTurns } from "./turns.ts";

export interface Answered<Reply> {
  reply: Reply;
  model: Model;
}

/** `shrink` is set when a shorter prompt is worth a try. */
export interface Deferred {
  why: string;
  shrink?: true;
}

export interface AskOptions {
  /** Lower numbers are served first. */
  priority?: number;
  /** Calls of the budget that this question may not use. */
  keep?: number;
  /** The caller can ask again with less, which is then preferred to a fallback. */
  canShrink?: boolean;
  /** False when the caller remembers the reply's parts by itself. */
  remember?: boolean;
}

interface Standing {
  spend: ModelSpend;
  failures: number;
  /** Why it is asked no more. */
  stopped?: string;
  pausedUntil: number;
  /** A prompt of this length is known to be too long for it. */
  tooLong: number;
}

const MAX_FAILURES = 3;
const MAX_RETRIES = 2;
const BACKOFF_MS = 1000;
const MAX_WAIT_MS = 120_000;
const SHRINK = "shrink";

/** The one way to a model. It redacts, keeps to the budget, retries, falls back, remembers and counts. */
export class Gate {
  readonly #settings: GateSettings;
  readonly #standings = new Map<Model, Standing>();
  // While a model is failing, calls go one by one, so that it is stopped at its third failure and not after.
  readonly #inTurn = takeTurns(() =>
    [...this.#standings.values()].some(({ failures, stopped }) => failures > 0 && !stopped)
      ? 1
      : this.#settings.concurrency,
  );

  constructor(settings: GateSettings) {
    this.#settings = settings;
  }

  get spend(): ModelSpend[] {
    return [...this.#standings.values()].map(({ spend }) => ({ ...spend }));
  }

  /** Asks the first of the models that answers. It never throws for a model's fault. */
  async ask<Reply>(
    prompt: Prompt<Reply>,
    models: readonly Model[],
    options: AskOptions = {},
  ): Promise<Answered<Reply> | Deferred> {
    const known = this.recall(prompt, models);
    if (known) return known;
    if (options.canShrink && models.some((model) => this.#settings.cache?.get(keyOf(prompt, model)) === SHRINK))
      return { why: "the prompt is too long", shrink: true };
    return this.#inTurn(options.priority ?? 0, async () => {
      let why = "no model is set up";
      for (const model of models) {
        const outcome = await this.#askOne(model, { ...prompt, text: redact(prompt.text) }, options.keep ?? 0);
        if (!(outcome instanceof ModelError)) {
          if (options.remember !== false) this.remember(prompt, model, outcome.reply);
          return { ...outcome, model };
        }
        why = outcome.message;
        if (outcome.fault === "unanswered") break;
        if (options.canShrink && (outcome.fault === "too-long" || outcome.fault === "cut-off")) {
          this.#settings.cache?.set(keyOf(prompt, model), SHRINK);
          return { why, shrink: true };
        }
      }
      return { why };
    });
  }

  recall<Reply>(prompt: Prompt<Reply>, models: readonly Model[]): Answered<Reply> | undefined {
    for (const model of models) {
      const reply = readReply(prompt, this.#settings.cache?.get(keyOf(prompt, model)) ?? "");
      if (reply === undefined) continue;
      this.#standingOf(model).spend.cached += 1;
      return { reply, model };
    }
    return undefined;
  }

  remember<Reply>(prompt: Prompt<Reply>, model: Model, reply: Reply): void {
    this.#settings.cache?.set(keyOf(prompt, model), JSON.stringify(reply));
  }

  #standingOf(model: Model): Standing {
    const tooLong = (model.maxPromptLength ?? Infinity) + 1;
    const standing = this.#standings.get(model) ?? { spend: noSpend(model.name), failures: 0, pausedUntil: 0, tooLong };
    this.#standings.set(model, standing);
    return standing;
  }

  #refusal(model: Model, { text }: Prompt<unknown>, keep: number): ModelError | undefined {
    const { budget, signal } = this.#settings;
    const { stopped, tooLong } = this.#standingOf(model);
    if (signal?.aborted) return new ModelError("unanswered", "the audit was stopped");
    if (stopped) return new ModelError("final", stopped);
    if (text.length >= tooLong) return new ModelError("too-long", `the prompt is too long for ${model.name}`);
    if (sum(this.spend.map(({ calls }) => calls)) < budget - keep) return undefined;
    const kept = keep > 0 ? `, but for ${keep} kept for the judge` : "";
    return new ModelError("unanswered", `the budget of ${plural(budget, "call")} is spent${kept}`);
  }

  async #askOne<Reply>(model: Model, prompt: Prompt<Reply>, keep: number): Promise<{ reply: Reply } | ModelError> {
    const { signal } = this.#settings;
    const standing = this.#standingOf(model);
    for (let retries = 0; ; retries += 1) {
      while (standing.pausedUntil > Date.now() && !this.#refusal(model, prompt, keep))
        await sleep(standing.pausedUntil - Date.now(), undefined, { signal }).catch(() => undefined);
      const refusal = this.#refusal(model, prompt, keep);
      if (refusal) return refusal;
      const outcome = await callOnce(model, prompt, standing.spend, signal);
      if (!(outcome instanceof ModelError)) {
        standing.failures = 0;
        return outcome;
      }
      const waitMs = outcome.fault === "busy" ? (outcome.details.retryAfterMs ?? BACKOFF_MS * 2 ** retries) : 0;
      if (waitMs > MAX_WAIT_MS)
        return noteFault(
          standing,
          new ModelError("final", `it asks for a wait of ${Math.round(waitMs / 1000)} s`),
          prompt,
        );
      standing.pausedUntil = Math.max(standing.pausedUntil, Date.now() + waitMs);
      if (outcome.fault !== "busy" || retries === MAX_RETRIES) return noteFault(standing, outcome, prompt);
    }
  }
}

function keyOf({ role, version, text }: Prompt<unknown>, { identity }: Model): string {
  return createHash("sha256")
    .update(JSON.stringify([role, version, identity, redact(text)]))
    .digest("base64url");
}

/** Returns the error as a report may show it. */
function noteFault(standing: Standing, error: ModelError, { text }: Prompt<unknown>): ModelError {
  if (error.fault === "unanswered") return error;
  const why = `${standing.spend.name} failed: ${shorten(redact(error.message), 240)}`;
  if (error.fault === "too-long") standing.tooLong = Math.min(standing.tooLong, text.length);
  else standing.failures += 1;
  if (error.fault === "final") standing.stopped = why;
  else if (standing.failures >= MAX_FAILURES)
    standing.stopped ??= `${why} (stopped after ${MAX_FAILURES} failures in a row)`;
  return new ModelError(error.fault, why);
}
