import { InputError } from "@pilecheck/core";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import { type Counsel, counselOf } from "@pilecheck/core/edits/model-fixes";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import { selectProjectAt } from "../db/projects.ts";
import type { Site } from "../writer/site.ts";
import type { Context } from "./context.ts";
import { savedSetup } from "./model-setup.ts";

/** The user's models for a project, if there are any. */
export async function findCounsel(context: Context, { dir }: Site): Promise<Counsel | undefined> {
  const project = selectProjectAt(context.db, dir);
  const setup = project && (await savedSetup(context, project));
  return setup && counselOf(setup, diskTree(dir));
}

/** One that is set up wrongly counts, so that asking it tells what is wrong while all else still works. */
export async function hasModel({ userConfigPath = "" }: Site): Promise<boolean> {
  const { use = [], roles = {} } = await loadModelSettings(userConfigPath);
  return [use, ...Object.values(roles)].flat().length > 0;
}

export async function requireCounsel(context: Context, site: Site): Promise<Counsel> {
  const counsel = await findCounsel(context, site);
  if (!counsel) throw new InputError(`No model is set up. Name one in ${site.userConfigPath}.`);
  return counsel;
}
