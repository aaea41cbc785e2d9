import { execFileSync } from "node:child_process";
import { decideItem, examineItem, getQueue, setWatched } from "../../src/review/queue.ts";
import { addProject } from "../../src/services/projects.ts";
import { createDesk } from "./desk.ts";
import { PAGE } from "./world.ts";

/** A registered project on disk, and its queue as the page uses it. */
export async function createQueueDesk(files) {
  const desk = createDesk(files);
  const { context, dir, env } = desk;
  const { id } = (await addProject(context, dir)).project;
  const list = async (decided = false) => (await getQueue(context, id, { ...PAGE, decided })).items;
  return {
    ...desk,
    list,
    titles: async () => (await list()).map(({ title }) => title).sort(),
    examine: (item) => examineItem(context, item.id),
    decide: (item, action) => decideItem(context, item.id, action),
    watch: (watched = true) => setWatched(context, id, watched),
    put: (more) => desk.folder("shop", more),
    git: (...args) => execFileSync("git", args, { cwd: dir, env: { ...env, GIT_CONFIG_NOSYSTEM: "1" }, stdio: "pipe" }),
  };
}
