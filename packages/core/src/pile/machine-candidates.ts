import { dirname } from "node:path";
import type { Skipped } from "../report/types.ts";
import { joinPath } from "../tree/paths.ts";
import { AGENT_NAMES } from "./agents.ts";
import { type Candidate, filesBelow, LITTER, type Source } from "./candidate.ts";
import { fixedPart, placeMatcher } from "./globs.ts";
import { folderPath, locate, type Machine, pathFrom, shownPathOf } from "./machine.ts";
import { memoryFolders } from "./memory-folders.ts";
import type { Origin } from "./pile.ts";
import { ANCESTOR_PLACES, memoryPlaces, type Place, SYSTEM_PLACES, USER_FOLDERS } from "./places.ts";

export interface Checkout {
  root: string;
  mainCheckout: string;
}

async function candidatesAt(
  { source, path: base }: { source: Source; path: string },
  places: readonly Place[],
  origin: Origin,
): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const place of places) {
    const fixed = joinPath(base, fixedPart(place.glob));
    const paths = fixedPart(place.glob) === place.glob ? [fixed] : (await filesBelow(source.tree, fixed)).sort();
    for (const path of paths) {
      const matches = placeMatcher(place)(base ? path.slice(base.length + 1) : path) && !LITTER.test(path);
      if (matches) candidates.push({ source, path, origin, place, folder: "" });
    }
  }
  return candidates;
}

function ancestorCandidates(machine: Machine, project: string, checkout?: Checkout): Promise<Candidate[]>[] {
  const folders: string[] = [];
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder)) folders.push(dirname(folder));
  // The checkout around a nested worktree holds another branch's copy of the same files.
  const isOtherBranch = (folder: string): boolean => folder === checkout?.mainCheckout && folder !== checkout.root;
  return folders
    .filter((folder) => pathFrom(machine.systemRoot, folder) !== undefined && !isOtherBranch(folder))
    .map((folder) => {
      // An ancestor may have come with the project, so it too is kept from naming files beyond its repository.
      const root = checkout && pathFrom(checkout.root, folder) !== undefined ? checkout.root : folder;
      const source = { tree: machine.open(root), root };
      return candidatesAt({ source, path: pathFrom(root, folder) ?? "" }, ANCESTOR_PLACES, "ancestor");
    });
}

async function memoryCandidates(machine: Machine, project: string, checkout: string): Promise<Found> {
  const found: Found = { candidates: [], skipped: [] };
  for (const { agent, paths } of await memoryFolders(machine, project, checkout)) {
    const each = await Promise.all(
      paths.map((path) => candidatesAt(locate(machine, path), memoryPlaces(agent), "memory")),
    );
    // The index is always a candidate, so a folder that holds notes has more than one.
    const candidates = each.find((inFolder) => inFolder.length > 1);
    const [usual] = paths;
    if (candidates) found.candidates.push(...candidates);
    else if (usual) {
      const why = `it has none on this project in ${shownPathOf(usual, { project, home: machine.home })}`;
      found.skipped.push({ what: `${AGENT_NAMES[agent]}'s own notes`, why });
    }
  }
  return found;
}

interface Found {
  candidates: Candidate[];
  skipped: Skipped[];
}

/** The agents' notes on the project, the user-level files, and the files of the folders above. */
export async function machineCandidates(machine: Machine, project: string, checkout?: Checkout): Promise<Found> {
  const memory = await memoryCandidates(machine, project, checkout?.mainCheckout ?? project);
  const others = await Promise.all([
    ...USER_FOLDERS.map((folder) => candidatesAt(locate(machine, folderPath(machine, folder)), folder.places, "user")),
    candidatesAt(locate(machine, machine.systemRoot), SYSTEM_PLACES, "user"),
    ...ancestorCandidates(machine, project, checkout),
  ]);
  return { candidates: [...memory.candidates, ...others.flat()], skipped: memory.skipped };
}
