import { unique } from "@pilecheck/core/collections";
import { InputError } from "@pilecheck/core/errors";
import type { Model } from "@pilecheck/core/model/model";
import type { ModelSettings, ProviderSettings, ServiceSettings } from "@pilecheck/core/model/settings";
import { SERVICES } from "./catalogue.ts";
import { modelNamed, shorthand } from "./setup.ts";

export interface Provider {
  name: string;
  kind: string;
  /** What is known to be wrong before it is asked. */
  fault: string | null;
  model?: Model;
}

function keyVariableOf(settings: ProviderSettings | undefined): string | undefined {
  if (!settings || !Object.hasOwn(SERVICES, settings.type)) return undefined;
  const { type, keyVariable = SERVICES[type].keyVariable } = settings as ServiceSettings;
  return keyVariable;
}

/** Every model that the user's configuration defines or names. */
export function listProviders(settings: ModelSettings, env: NodeJS.ProcessEnv): Provider[] {
  const defined = new Map(Object.entries(settings.providers ?? {}));
  const named = [settings, ...Object.values(settings.tiers ?? {})].flatMap(({ use, roles = {}, panel }) =>
    [use, panel, ...Object.values(roles)].flatMap((names) => names ?? []),
  );
  return unique([...defined.keys(), ...named]).map((name) => {
    const own = defined.get(name) ?? shorthand(name);
    const kind = [own?.type ?? "unknown", own?.model].filter(Boolean).join(", ");
    const key = keyVariableOf(own);
    try {
      const model = modelNamed(name, settings, { env, localOnly: Boolean(settings.localOnly) });
      return { name, kind, model, fault: key && !env[key]?.trim() ? `${key} is not set.` : null };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name, kind, fault: error.message };
    }
  });
}
