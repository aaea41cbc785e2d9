import { createChanges } from "../../jobs/changes.ts";
import { siteWithLedger } from "../../review/trial.ts";
import { addProject, inMainCheckout } from "../../services/projects.ts";
import type { Desk, Site } from "../../writer/site.ts";
import { tellDashboard } from "../desk.ts";

/** Runs work that queues an item. Its project is registered, so that the item shows in the dashboard. */
export async function queueIn<Result>(desk: Desk, dir: string, work: (site: Site) => Promise<Result>): Promise<Result> {
  const result = await work(siteWithLedger(desk, await inMainCheckout(dir, desk.env)));
  const { project } = await addProject({ ...desk, changes: createChanges() }, dir);
  await tellDashboard(desk, project.path);
  return result;
}

/** A worktree has its own files, and the ledger of its main checkout. */
export async function siteForReading(desk: Desk, dir: string): Promise<Site> {
  return siteWithLedger(desk, dir, await inMainCheckout(dir, desk.env));
}
