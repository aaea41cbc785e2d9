import { createChanges } from "../../jobs/changes.ts";
import { addProject, inMainCheckout } from "../../services/projects.ts";
import { type Desk, type Site, siteOf } from "../../writer/site.ts";
import { tellDashboard } from "../edits/desk.ts";

/** Runs work that queues an item. Its project is registered, so that the item shows in the dashboard. */
export async function queueIn<Result>(desk: Desk, dir: string, work: (site: Site) => Promise<Result>): Promise<Result> {
  const result = await work(siteOf(desk, await inMainCheckout(dir, desk.env)));
  const { project } = await addProject({ ...desk, changes: createChanges() }, dir);
  await tellDashboard(desk, project.path);
  return result;
}
