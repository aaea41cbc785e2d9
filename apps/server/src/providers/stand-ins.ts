import { type Model, ModelError, type ModelSetup } from "@pilecheck/core/model/model";
import { DEFAULT_TIMEOUT_SECONDS } from "./create-model.ts";
import { mapModels } from "./setup.ts";

export interface UnsentPrompt {
  role: string;
  model: string;
  text: string;
}

export function functionModel(name: string, ask: Model["ask"]): Model {
  return { name, identity: name, family: "unknown", timeoutMs: DEFAULT_TIMEOUT_SECONDS * 1000, ask };
}

/** The same setup, with each prompt put in `unsent` as it leaves the gate. */
export function dryRun(setup: ModelSetup): { setup: ModelSetup; unsent: UnsentPrompt[] } {
  const unsent: UnsentPrompt[] = [];
  const muted = mapModels(setup, (model) => ({
    ...model,
    ask({ role, text }) {
      unsent.push({ role, model: model.name, text });
      return Promise.reject(new ModelError("unanswered", "this is a dry run"));
    },
  }));
  return { setup: muted, unsent };
}
