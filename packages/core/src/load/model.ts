import { compareText, groupBy, sum, unique } from "../collections.ts";
import { AGENT_IDS, type AgentId } from "../pile/agents.ts";
import { safeMatcher } from "../pile/globs.ts";
import { absolutePathOf } from "../pile/machine.ts";
import type { Pile, Sighting } from "../pile/pile.ts";
import type { Agent } from "../pile/place.ts";
import type { Setup } from "../pile/settings.ts";
import type { AgentLoad } from "../report/types.ts";
import { withSlashes } from "../tree/paths.ts";
import { estimateTokens } from "./delivery.ts";
import { type Load, loadOf, type Reach } from "./load.ts";

/** What the agents in use load. */
export interface LoadModel {
  /** One for each agent that the project or the user shows signs of using. */
  reaches: Reach[];
  /** For each of those, from the root and then from each folder that has a file of its own for that agent. */
  loads: Load[];
}

interface Roots {
  project: string;
  home: string | undefined;
}

/** System and user files, then each folder from the top down, then the agent's own notes. */
function inOrder(sightings: readonly Sighting[], agent: Agent): Sighting[] {
  const places = [agent.system, agent.user, agent.project, agent.memory].flatMap((level) => level ?? []);
  const stage = ({ origin, place }: Sighting): number =>
    origin === "user" ? 0 : agent.memory?.includes(place) ? 2 : 1;
  return sightings.toSorted(
    (a, b) =>
      stage(a) - stage(b) ||
      (b.above?.levels ?? 0) - (a.above?.levels ?? 0) ||
      compareText(a.folder, b.folder) ||
      places.indexOf(a.place) - places.indexOf(b.place) ||
      compareText(a.path, b.path),
  );
}

function reachOf(id: AgentId, agent: Agent, { files, sightings }: Pile, roots: Roots): Reach {
  const matchers = (agent.excludes ?? []).flatMap((glob) => safeMatcher(glob) ?? []);
  const isExcluded = (path: string): boolean =>
    matchers.some((matches) => matches(withSlashes(absolutePathOf(path, roots))));
  const own = inOrder(
    sightings.filter((sighting) => sighting.agent === id),
    agent,
  );
  const byGlob = groupBy(own, ({ place }) => place.glob);
  return { id, agent, sightings: own, byGlob, byPath: new Map(files.map((file) => [file.path, file])), isExcluded };
}

export function startingFolders({ sightings }: Reach): string[] {
  return unique(["", ...sightings.filter(({ place }) => place.loading === "start").map(({ folder }) => folder)]);
}

export function modelLoad(pile: Pile & { setup: Setup }, roots: Roots): LoadModel {
  const { agents, layers } = pile.setup;
  const inUse = (id: AgentId): boolean =>
    (layers[id] ?? []).length > 0 || pile.sightings.some(({ agent, place }) => agent === id && !place.borrowed);
  const reaches = AGENT_IDS.filter(inUse).map((id) => reachOf(id, agents[id], pile, roots));
  return { reaches, loads: reaches.flatMap((reach) => startingFolders(reach).map((folder) => loadOf(reach, folder))) };
}

export function summariseLoad({ id, agent, files, startBytes }: Load): AgentLoad {
  return {
    agent: id,
    name: agent.name,
    files: files.filter(({ status }) => status === "start").length,
    bytes: startBytes,
    estimatedTokens: estimateTokens(startBytes),
    cutBytes: sum(files.map(({ cut }) => cut?.lostBytes ?? 0)),
    hiddenFiles: files.filter(({ hiddenBy, sighting }) => hiddenBy && !sighting.place.hiddenBy?.intended).length,
  };
}

/** What each agent loads when it starts in the project's root. */
export function rootLoads({ loads }: LoadModel): AgentLoad[] {
  return loads.filter(({ folder }) => folder === "").map(summariseLoad);
}

/** "Codex", or "Codex, started in svc,". */
export function whoLoads({ agent, folder }: Load): string {
  return folder ? `${agent.name}, started in ${folder},` : agent.name;
}
