import { basename } from "node:path";
import { unique } from "@pilecheck/core/collections";
import { InputError } from "@pilecheck/core/errors";
import { type Model, type ModelSetup, ROLES } from "@pilecheck/core/model/model";
import type { ModelSettings, ProviderSettings, ServiceSettings } from "@pilecheck/core/model/settings";
import { SERVICES } from "./catalogue.ts";
import { createModel, type Surroundings } from "./create-model.ts";
import { splitWords } from "./words.ts";

const DEFAULT_BUDGET = 20;
const DEFAULT_CONCURRENCY = 3;

/** What one run changes of the user's settings. */
export interface Choice {
  /** The project's real path. */
  project: string;
  tier?: string | undefined;
  /** A model's name, or a model itself, for every role. */
  model?: string | Model | undefined;
  budget?: number | undefined;
  judge?: boolean | undefined;
  localOnly?: boolean | undefined;
}

/** "claude", "codex:MODEL" and "ollama:MODEL" need no entry in the configuration. */
export function shorthand(name: string): ProviderSettings | undefined {
  const [, type = "", model] = /^([^:]+)(?::(.+))?$/.exec(name) ?? [];
  if (type === "claude" || type === "codex") return { type, ...(model && { model }) };
  return model && Object.hasOwn(SERVICES, type) ? { type: type as ServiceSettings["type"], model } : undefined;
}

export function modelNamed(name: string, { providers = {} }: ModelSettings, surroundings: Surroundings): Model {
  const settings = Object.hasOwn(providers, name) ? providers[name] : shorthand(name);
  if (settings) return createModel(name, settings, surroundings);
  const known = [...Object.keys(providers), "claude", "codex"].join(", ");
  throw new InputError(
    `There is no model "${name}". Name one of ${known}, or a provider and its model, as in ollama:MODEL.`,
  );
}

/** It is named after its program alone, since its arguments may hold a key. */
export function commandModel(command: string, surroundings: Surroundings): Model {
  const program = splitWords(command).find((word) => !word.includes("=")) ?? "command";
  return createModel(basename(program), { type: "command", command }, { ...surroundings, typedIn: process.cwd() });
}

/** Who plays each role, and within what limits. Undefined when the user has chosen no model. */
export function setupOf(settings: ModelSettings, env: NodeJS.ProcessEnv, choice: Choice): ModelSetup | undefined {
  const tier = (choice.tier && settings.tiers?.[choice.tier]) || {};
  const surroundings = { env, localOnly: Boolean(choice.localOnly || settings.localOnly) };
  // One object for each name, since the gate counts failures and spend by model.
  const models = new Map<string, Model>();
  const modelOf = (name: string | Model): Model => {
    if (typeof name !== "string") return name;
    const model = models.get(name) ?? modelNamed(name, settings, surroundings);
    models.set(name, model);
    return model;
  };
  const castAs = (role: (typeof ROLES)[number]): Model[] => {
    if (role === "judge" && choice.judge === false) return [];
    if (choice.model) return [modelOf(choice.model)];
    return unique(tier.roles?.[role] ?? tier.use ?? settings.roles?.[role] ?? settings.use ?? []).map(modelOf);
  };
  const roles = { extractor: castAs("extractor"), detector: castAs("detector"), judge: castAs("judge") };
  if (ROLES.every((role) => roles[role].length === 0)) return undefined;
  // Whoever names one model for a run expects no other to be called.
  const panel = choice.model || roles.judge.length === 0 ? [] : (tier.panel ?? settings.panel ?? []);
  return {
    roles,
    panel: panel.map(modelOf),
    budget: choice.budget ?? tier.budget ?? settings.budget ?? DEFAULT_BUDGET,
    concurrency: settings.concurrency ?? DEFAULT_CONCURRENCY,
    guidance: settings.guidance?.[choice.project],
  };
}

export function mapModels(setup: ModelSetup, change: (model: Model) => Model): ModelSetup {
  const { extractor, detector, judge } = setup.roles;
  const changed = new Map(
    unique([...extractor, ...detector, ...judge, ...setup.panel]).map((model) => [model, change(model)]),
  );
  const swap = (models: Model[]): Model[] => models.map((model) => changed.get(model) ?? model);
  return {
    ...setup,
    roles: { extractor: swap(extractor), detector: swap(detector), judge: swap(judge) },
    panel: swap(setup.panel),
  };
}
