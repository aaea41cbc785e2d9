import { auditInputOf, type FolderOptions } from "../audit/audit-folder.ts";
import { InputError } from "../errors.ts";
import { openRepository } from "../git/repository.ts";
import { gatherPile } from "../pile/gather.ts";
import { readSetup } from "../pile/settings.ts";
import { FileIndex } from "../tree/file-index.ts";
import { joinPath, withSlashes } from "../tree/paths.ts";
import { loadOf } from "./load.ts";
import { type MemoryOwner, type MemorySurvey, surveyMemory } from "./memory-survey.ts";
import { type LoadModel, modelLoad } from "./model.ts";
import { textParts, viewLoad } from "./view.ts";
import type { LoadView, TextPart } from "./view-types.ts";

// These read the pile as it is now, and run no check.

async function modelOf(
  options: FolderOptions,
  asked: string,
): Promise<{ model: LoadModel; folder: string; window: number }> {
  const input = await auditInputOf(options);
  const index = await FileIndex.of(input.tree);
  const folder = joinPath(withSlashes(asked));
  if (!index.isFolder(folder)) {
    throw new InputError(`The project has no folder ${JSON.stringify(asked)}. Name one by its path from the root.`);
  }
  const model = modelLoad(await gatherPile(input, index), { project: input.project, home: input.machine?.home });
  return { model, folder, window: input.config.startupWindowBytes };
}

export async function inspectLoad(options: FolderOptions, start: string): Promise<LoadView> {
  const { model, folder, window } = await modelOf(options, start);
  return viewLoad(model, folder, window);
}

export async function inspectText(
  options: FolderOptions,
  asked: { agent: string; folder: string; file: string },
): Promise<TextPart[]> {
  const { model, folder } = await modelOf(options, asked.folder);
  const reach = model.reaches.find(({ id }) => id === asked.agent);
  if (!reach) throw new InputError(`No agent ${JSON.stringify(asked.agent)} is in use in this project.`);
  const file = reach.byPath.get(asked.file);
  if (!file) throw new InputError(`${JSON.stringify(asked.file)} is not a file of the pile.`);
  return textParts(file, loadOf(reach, folder));
}

/** `projects` are the absolute paths of the user's other projects. */
export async function inspectMemory(options: FolderOptions, projects: readonly string[]): Promise<MemorySurvey> {
  const { project, tree, machine, checkout, config } = await auditInputOf(options);
  if (!machine) return { shared: null, unmatched: [] };
  const ownerOf = async (path: string): Promise<MemoryOwner> => ({
    project: path,
    checkout: (await openRepository(path, options.env)).repository?.mainCheckout ?? path,
  });
  return surveyMemory({
    machine,
    setup: await readSetup(tree, machine),
    own: { project, checkout: checkout?.mainCheckout ?? project },
    others: await Promise.all(projects.map(ownerOf)),
    attached: config.attachedMemory,
  });
}
