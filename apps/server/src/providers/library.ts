import { resolveProjectFolder } from "@pilecheck/core";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import type { ModelSetup } from "@pilecheck/core/model/model";
import { userConfigPath } from "../data-folder.ts";
import type { ModelFunction } from "../index.ts";
import { notLocal } from "./create-model.ts";
import { setupOf } from "./setup.ts";
import { functionModel } from "./stand-ins.ts";

/** The caller's function plays every role, within the user's budget. */
export async function setupWithFunction(
  ask: ModelFunction,
  dir: string,
  env: NodeJS.ProcessEnv,
): Promise<ModelSetup | undefined> {
  const settings = await loadModelSettings(userConfigPath(env));
  if (settings.localOnly) throw notLocal("`model`", "is a function, which may send its input anywhere");
  const model = functionModel("function", async ({ text, ...request }) => {
    const reply = await ask(text, request);
    return { text: typeof reply === "string" ? reply : (JSON.stringify(reply) ?? "") };
  });
  return setupOf(settings, env, { project: await resolveProjectFolder(dir), model });
}
