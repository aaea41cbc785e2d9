import { dirname, isAbsolute } from "node:path";
import { uniqueBy } from "../collections.ts";
import type { Skipped } from "../report/types.ts";
import { joinPath, withSlashes } from "../tree/paths.ts";
import { AGENT_IDS, type AgentId, type Agents } from "./agents.ts";
import { type Candidate, filesBelow, LITTER, type Source } from "./candidate.ts";
import { fixedPart, safeMatcher } from "./globs.ts";
import { locate, type Machine, pathFrom, shownPathOf, userPath } from "./machine.ts";
import { memoryFolders } from "./memory-folders.ts";
import type { Place } from "./place.ts";
import type { Setup } from "./settings.ts";

export interface Checkout {
  root: string;
  mainCheckout: string;
}

export interface Found {
  candidates: Candidate[];
  skipped: Skipped[];
}

interface Located {
  source: Source;
  path: string;
}

type Traits = Pick<Candidate, "agent" | "origin" | "above">;

async function candidatesOf(
  { source, path: base }: Located,
  glob: string,
  place: Place,
  traits: Traits,
): Promise<Candidate[]> {
  const fixed = joinPath(base, fixedPart(glob));
  const candidate = (path: string): Candidate => ({ ...traits, source, path, place, folder: "" });
  if (fixedPart(glob) === glob) return [candidate(fixed)];
  const paths = (await filesBelow(source.tree, fixed)).sort();
  const matches = paths.length > 0 ? safeMatcher(glob) : undefined;
  return paths
    .filter(
      (path) => path.endsWith("/") || (matches?.(base ? path.slice(base.length + 1) : path) && !LITTER.test(path)),
    )
    .map(candidate);
}

export async function candidatesAt(folder: Located, places: readonly Place[], traits: Traits): Promise<Candidate[]> {
  const each = await Promise.all(places.map((place) => candidatesOf(folder, place.glob, place, traits)));
  return uniqueBy(each.flat(), ({ path }) => path);
}

async function userCandidates(machine: Machine, agents: Agents, agent: AgentId): Promise<Candidate[]> {
  const row = agents[agent];
  const each = (row.user ?? []).map((place) => {
    const top = isAbsolute(place.glob) ? "/" : (/^~\//.exec(place.glob)?.[0] ?? "");
    const folder = locate(machine, userPath(machine, row, top));
    return candidatesOf(folder, withSlashes(place.glob.slice(top.length)), place, { agent, origin: "user" });
  });
  const system = candidatesAt(locate(machine, machine.systemRoot), row.system ?? [], { agent, origin: "user" });
  return uniqueBy((await Promise.all([system, ...each])).flat(), ({ path }) => path);
}

function ancestorCandidates(
  machine: Machine,
  agents: Agents,
  project: string,
  checkout?: Checkout,
): Promise<Candidate[]>[] {
  const folders: string[] = [];
  for (let folder = project; folder !== dirname(folder); folder = dirname(folder)) folders.push(dirname(folder));
  // The checkout around a nested worktree holds another branch's copy of the same files.
  const isOtherBranch = (folder: string): boolean => folder === checkout?.mainCheckout && folder !== checkout.root;
  return folders.flatMap((folder, at) => {
    if (pathFrom(machine.systemRoot, folder) === undefined || isOtherBranch(folder)) return [];
    const inRepository = checkout !== undefined && pathFrom(checkout.root, folder) !== undefined;
    // An ancestor may have come with the project, so it too is kept from naming files beyond its repository.
    const root = inRepository ? checkout.root : folder;
    const located = { source: { tree: machine.open(root), root }, path: pathFrom(root, folder) ?? "" };
    return AGENT_IDS.filter((agent) => agents[agent].above).map((agent) =>
      candidatesAt(located, agents[agent].project.filter(isReadAbove), {
        agent,
        origin: "ancestor",
        above: { levels: at + 1, inRepository },
      }),
    );
  });
}

/** A name that only the project's settings add could be that of any file above it. */
function isReadAbove({ role, isProcedure, rootOnly, configured }: Place): boolean {
  return role === "instruction" && !isProcedure && !rootOnly && !configured;
}

async function memoryCandidates(machine: Machine, setup: Setup, project: string, checkout: string): Promise<Found> {
  const found: Found = { candidates: [], skipped: [] };
  for (const { agent, paths } of await memoryFolders(machine, setup, project, checkout)) {
    const { name, memory = [] } = setup.agents[agent];
    const each = await Promise.all(
      paths.map((path) => notesAt(locate(machine, path), memory, { agent, origin: "memory" })),
    );
    const candidates = each.find((inFolder) => inFolder.length > 0);
    const [usual] = paths;
    if (candidates) found.candidates.push(...candidates);
    else if (usual) {
      const why = `it has none on this project in ${shownPathOf(usual, { project, home: machine.home })}`;
      found.skipped.push({ what: `${name}'s own notes`, why });
    }
  }
  return found;
}

/** None when the folder holds no notes, though its index would be a candidate even then. */
async function notesAt(folder: Located, places: readonly Place[], traits: Traits): Promise<Candidate[]> {
  const hasNotes = (await filesBelow(folder.source.tree, folder.path)).some((path) => path.endsWith(".md"));
  return hasNotes ? candidatesAt(folder, places, traits) : [];
}

/** The agents' notes on the project, the user-level files, and the files of the folders above. */
export async function machineCandidates(
  machine: Machine,
  setup: Setup,
  project: string,
  checkout?: Checkout,
): Promise<Found> {
  const memory = await memoryCandidates(machine, setup, project, checkout?.mainCheckout ?? project);
  const others = await Promise.all([
    ...AGENT_IDS.map((agent) => userCandidates(machine, setup.agents, agent)),
    ...ancestorCandidates(machine, setup.agents, project, checkout),
  ]);
  return { candidates: [...memory.candidates, ...others.flat()], skipped: memory.skipped };
}
