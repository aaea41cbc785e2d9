import { InputError } from "@pilecheck/core";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import { type Counsel, counselOf } from "@pilecheck/core/edits/model-fixes";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import { setupOf } from "../providers/setup.ts";
import type { Site } from "../writer/site.ts";
import type { Context } from "./context.ts";

/** The user's models for a project, if there are any. */
export async function findCounsel({ env }: Context, { dir, userConfigPath = "" }: Site): Promise<Counsel | undefined> {
  const setup = setupOf(await loadModelSettings(userConfigPath), env, { project: dir });
  return setup && counselOf(setup, diskTree(dir));
}

/** A model that is set up wrongly counts, so that asking it tells what is wrong while all else still works. */
export function hasModel(context: Context, site: Site): Promise<boolean> {
  return findCounsel(context, site).then(Boolean, () => true);
}

export async function requireCounsel(context: Context, site: Site): Promise<Counsel> {
  const counsel = await findCounsel(context, site);
  if (!counsel) throw new InputError(`No model is set up. Name one in ${site.userConfigPath}.`);
  return counsel;
}
