import { join, resolve } from "node:path";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import type { Model, ModelSetup } from "@pilecheck/core/model/model";
import { userConfigPath } from "../data-folder.ts";
import { commandModel, modelNamed, setupOf } from "../providers/setup.ts";
import type { Contender } from "./evaluate.ts";
import type { LabelledPile } from "./labels.ts";
import { folderModel, type ReplyFolder } from "./reply-folder.ts";

/** The models that were asked for, and their terms. */
export interface Entrants {
  model?: string[];
  modelCommand?: string[];
  replies?: string;
  budget?: number;
  judge: boolean;
}

/** The offline checks, then each model that is named, or else the configured ones. `folders` fills as piles are scored. */
export async function contendersOf(
  { model = [], modelCommand = [], replies, budget, judge }: Entrants,
  env: NodeJS.ProcessEnv,
): Promise<{ contenders: Contender[]; folders: ReplyFolder[] }> {
  const settings = await loadModelSettings(userConfigPath(env));
  const surroundings = { env, localOnly: settings.localOnly ?? false };
  const setupWith = (one?: Model): ModelSetup | undefined =>
    setupOf(settings, env, { project: "", model: one, budget, judge });
  const contenders: Contender[] = [
    ...model.map((name) => modelNamed(name, settings, surroundings)),
    ...modelCommand.map((command) => commandModel(command, surroundings)),
  ].map((one) => ({ name: one.name, setupFor: () => setupWith(one) }));

  const folders: ReplyFolder[] = [];
  if (replies !== undefined) {
    const setupFor = ({ repo, commit }: LabelledPile): ModelSetup | undefined => {
      const folder = folderModel(join(resolve(replies), `${repo.replace("/", "+")}@${commit.slice(0, 7)}`));
      folders.push(folder);
      return setupWith(folder.model);
    };
    contenders.push({ name: "replies", setupFor });
  }
  if (contenders.length === 0 && setupWith()) contenders.push({ name: "configured", setupFor: () => setupWith() });
  return { contenders: [{ name: "offline", setupFor: () => undefined }, ...contenders], folders };
}
