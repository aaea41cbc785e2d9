import { groupBy, sum, uniqueBy } from "../collections.ts";
import type { AgentId } from "../pile/agents.ts";
import type { Import, PileFile, Sighting } from "../pile/pile.ts";
import type { Agent, Cap } from "../pile/place.ts";
import { isWithin } from "../tree/paths.ts";
import { type Cut, type Gauge, measure } from "./caps.ts";
import { type Delivery, deliveryOf } from "./delivery.ts";
import { listedBytesOf } from "./skills.ts";
import { type Standing, type Status, standingOf } from "./standing.ts";

/** One file, and the way by which an agent gets to it. */
export interface Route extends Standing {
  file: PileFile;
  /** Of the file, or of the one that its chain of imports starts from. */
  sighting: Sighting;
  importedBy?: { route: Route; named: Import };
  hops: number;
  isTooDeep?: boolean;
}

export interface Loaded extends Route {
  delivery: Delivery;
  /** What reaches the model when the file is loaded. */
  bytes: number;
  /** What reaches it at start: all of that, a skill's description, or nothing. */
  startBytes: number;
  gauges: Gauge[];
  cut: Cut | undefined;
}

/** What one agent loads when it starts in one folder. Files of unrelated folders are left out. */
export interface Load {
  id: AgentId;
  agent: Agent;
  folder: string;
  /** In the order of loading, each file once and each import after the file that names it. */
  files: Loaded[];
  startBytes: number;
}

/** All that is the same for an agent wherever it starts. */
export interface Reach {
  id: AgentId;
  agent: Agent;
  /** In the order of loading. */
  sightings: Sighting[];
  byGlob: ReadonlyMap<string, Sighting[]>;
  byPath: ReadonlyMap<string, PileFile>;
  isExcluded(path: string): boolean;
}

const SOONEST_FIRST: Status[] = ["start", "conditional", "on-demand", "never"];
const EXCLUDED: Standing = { status: "never", why: "its settings exclude it" };

/** The imports that the agent expands in the file. */
export function followedImports(agent: Agent, { file, sighting, status }: Route): Import[] {
  const { imports } = agent;
  if (!imports || status === "never" || sighting.place.noImports) return [];
  return file.imports.filter(({ path, start }) => path !== undefined && file.text.endsWith(imports.opening, start));
}

function importRoutes(route: Route, { agent, byPath, isExcluded }: Reach): Route[] {
  const limit = agent.imports?.hops ?? 0;
  return followedImports(agent, route).flatMap((named): Route[] => {
    const file = byPath.get(named.path ?? "");
    if (!file) return [];
    const way = { file, sighting: route.sighting, importedBy: { route, named }, hops: route.hops + 1 };
    if (isExcluded(file.path)) return [{ ...way, ...EXCLUDED }];
    if (way.hops > limit)
      return [{ ...way, status: "never", why: `it is more than ${limit} imports deep`, isTooDeep: true }];
    return [{ ...way, status: route.status, why: route.why }];
  });
}

/** For each file the route that loads it soonest, and of those the shortest. */
function bestRoutes(found: readonly Route[], reach: Reach): Route[] {
  const best = new Map<PileFile, Route>();
  const waiting = new Map(SOONEST_FIRST.map((status) => [status, found.filter((route) => route.status === status)]));
  for (const queue of waiting.values()) {
    for (const route of queue) {
      if (best.has(route.file)) continue;
      best.set(route.file, route);
      for (const next of importRoutes(route, reach)) waiting.get(next.status)?.push(next);
    }
  }
  const children = groupBy(best.values(), ({ importedBy }) => importedBy?.route);
  const withImports = (route: Route): Route[] => [route, ...(children.get(route) ?? []).flatMap(withImports)];
  return found.filter((route) => best.get(route.file) === route).flatMap(withImports);
}

function withoutCopies(routes: Route[]): Route[] {
  const atStart = routes.filter(({ status, file }) => status === "start" && file.text.trim() !== "");
  const originals = new Map(uniqueBy(atStart, ({ file }) => file.text).map(({ file }) => [file.text, file]));
  return routes.map((route) => {
    const original = route.status === "start" ? originals.get(route.file.text) : undefined;
    return original && original !== route.file
      ? { ...route, status: "never", why: `it is a copy of ${original.path}` }
      : route;
  });
}

function weigh(route: Route, agent: Agent, spent: Map<Cap, number>): Loaded {
  const { file, status, sighting, importedBy } = route;
  const delivery = deliveryOf(file, agent);
  const caps = (status === "never" ? [] : (sighting.place.caps ?? [])).filter(
    ({ later }) => !later || (status !== "start" && !importedBy),
  );
  const { gauges, cut } = measure(delivery, caps, spent);
  const bytes = status === "never" ? 0 : delivery.bytes - (cut?.lostBytes ?? 0);
  const isListed = status === "on-demand" && !importedBy && sighting.folder === "";
  const startBytes = status === "start" ? bytes : isListed ? listedBytesOf(file) : 0;
  return { delivery, bytes, startBytes, gauges, cut, ...route };
}

export function loadOf(reach: Reach, folder: string): Load {
  const { id, agent, sightings, byGlob, isExcluded } = reach;
  const found = sightings
    .filter((sighting) => isWithin(sighting.folder, folder) || isWithin(folder, sighting.folder))
    .map((sighting): Route => {
      const mayBeExcluded =
        sighting.place.loading === "start" &&
        sighting.place.role === "instruction" &&
        !agent.system?.includes(sighting.place);
      const standing =
        mayBeExcluded && isExcluded(sighting.path) ? EXCLUDED : standingOf(sighting, byGlob, agent, folder);
      return { file: sighting.file, sighting, hops: 0, ...standing };
    });
  const routes = bestRoutes(found, reach);
  const spent = new Map<Cap, number>();
  const files = (agent.dropsCopies ? withoutCopies(routes) : routes).map((route) => weigh(route, agent, spent));
  return { id, agent, folder, files, startBytes: sum(files.map(({ startBytes }) => startBytes)) };
}
