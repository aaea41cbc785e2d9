import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "@pilecheck/core/errors";
import { type Model, ModelError } from "@pilecheck/core/model/model";
import type { ProgramSettings, ProviderSettings, ServiceSettings } from "@pilecheck/core/model/settings";
import { familyOf, PROGRAMS, SERVICES } from "./catalogue.ts";
import { splitWords } from "./words.ts";

export const DEFAULT_TIMEOUT_SECONDS = 180;
const MAX_OUTPUT_TOKENS = 16_000;
/** On the low side, so that a prompt which is thought to fit does. */
const CHARACTERS_PER_TOKEN = 3;

export interface Surroundings {
  env: NodeJS.ProcessEnv;
  localOnly: boolean;
  /** Where a command was typed. Its paths count from there, though it runs elsewhere. */
  typedIn?: string | undefined;
}

type Particulars = Pick<Model, "ask" | "family" | "maxPromptLength" | "price">;

export function notLocal(name: string, why: string): InputError {
  return new InputError(
    `Local-only is on, and ${name} ${why}. Use a model on a loopback address, or switch local-only off.`,
  );
}

function isLoopback(url: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

function programOf(name: string, settings: ProgramSettings, { env, localOnly, typedIn }: Surroundings): Particulars {
  if (localOnly) throw notLocal(name, "is a program, which may send its input anywhere");
  const { load, command, family } = PROGRAMS[settings.type];
  const words = splitWords(settings.command ?? command ?? "").map((word) =>
    typedIn && /^[^-].*[./]/.test(word) && existsSync(resolve(typedIn, word)) ? resolve(typedIn, word) : word,
  );
  if (words.length === 0) throw new InputError(`The model ${name} has no command. Give it a program to run.`);
  return {
    family: family ?? familyOf(settings.model),
    maxPromptLength: settings.contextTokens && settings.contextTokens * 0.75 * CHARACTERS_PER_TOKEN,
    ask: async (request) => (await load()).ask({ words, model: settings.model, env }, request),
  };
}

function serviceOf(name: string, settings: ServiceSettings, { env, localOnly }: Surroundings): Particulars {
  const defaults = SERVICES[settings.type];
  const {
    model,
    url = defaults.url,
    keyVariable = defaults.keyVariable,
    contextTokens = defaults.contextTokens,
  } = settings;
  if (!url) throw new InputError(`The model ${name} has no "url". Add its server's base address to the configuration.`);
  // Ollama hands its cloud models' prompts on.
  const isLocal = isLoopback(url) && !/[:-]cloud$/.test(model);
  if (localOnly && !isLocal) throw notLocal(name, "does not run on this machine");
  const key = keyVariable && env[keyVariable]?.trim();
  const { maxOutputTokens = Math.min(MAX_OUTPUT_TOKENS, Math.floor((contextTokens ?? Infinity) / 4)) } = settings;
  const isHosted = defaults.keyVariable !== undefined;
  return {
    family: familyOf(model),
    maxPromptLength: contextTokens && (contextTokens - maxOutputTokens) * CHARACTERS_PER_TOKEN,
    // A proxy on this machine may stand for a paid service, so only a local server's own type is taken to be free.
    price: isLocal && !isHosted && settings.type !== "openai-compatible" ? { input: 0, output: 0 } : undefined,
    async ask(request) {
      if (keyVariable && !key) throw new ModelError("final", `${keyVariable} is not set`);
      return (await defaults.load()).ask({ url, model, key, maxOutputTokens, contextTokens, isHosted }, request);
    },
  };
}

function isProgram(settings: ProviderSettings): settings is ProgramSettings {
  return Object.hasOwn(PROGRAMS, settings.type);
}

/** Nothing is run, loaded or contacted until the model is asked. */
export function createModel(name: string, settings: ProviderSettings, surroundings: Surroundings): Model {
  const own = isProgram(settings) ? programOf(name, settings, surroundings) : serviceOf(name, settings, surroundings);
  const { family = own.family, price = own.price, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, ...defining } = settings;
  return {
    ...own,
    name,
    family,
    price,
    timeoutMs: timeoutSeconds * 1000,
    identity: JSON.stringify(Object.entries(defining).sort()),
  };
}
