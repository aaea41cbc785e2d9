import { auditFolder, toSnapshot } from "@pilecheck/core";
import { STATES } from "../../src/findings/vocabulary.ts";
import { listFindings } from "../../src/services/findings.ts";
import { previewFixes } from "../../src/services/fixes.ts";
import { applyPreview } from "../../src/services/previews.ts";
import { addProject } from "../../src/services/projects.ts";
import { startRun } from "../../src/services/runs.ts";
import { createWorld, PAGE } from "./world.ts";

export const DISPUTED = {
  "package.json": '{ "scripts": { "test": "node --test" } }',
  "src/main.ts": "",
  "CLAUDE.md": "- ship-cli is at 4.0.\n- The entry point is `src/boot.ts`.\n- Run `npm run deploy` to release.\n",
  "MEMORY.md": "- ship-cli is at 3.1.\n",
};

/** A world whose runs use the real engine, with one audited project. */
export async function createLiveWorld(files = DISPUTED) {
  const world = createWorld();
  const { context } = world;
  context.audit = async (request) => toSnapshot(await auditFolder(request));
  const { project } = await addProject(context, world.folder("shop", files));
  const list = () => listFindings(context, { ...PAGE, projectId: project.id, state: [...STATES] }).items;
  const findingOf = (check) => list().find((finding) => finding.check === check);

  async function audit(changes = {}) {
    world.folder("shop", changes);
    startRun(context, project.id);
    await context.queue.idle();
  }

  async function pick(value, texts?) {
    const { fixes } = await previewFixes(context, findingOf("note-against-instruction").id);
    const edit = await applyPreview(context, fixes.find(({ summary }) => summary.includes(value)).id, texts);
    await context.queue.idle();
    return edit;
  }

  await audit();
  return { ...world, project, list, findingOf, audit, pick };
}
