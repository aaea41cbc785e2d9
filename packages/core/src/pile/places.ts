import { AGENT_IDS, AGENTS, type AgentId, type Agents } from "./agents.ts";
import { index, notes, type Place } from "./place.ts";

/** A place, and the agent that reads it if one does by itself. */
export interface Reader {
  agent?: AgentId | undefined;
  place: Place;
}

/** Committed memory. An agent reads it only because a rule tells it to. */
const CONVENTIONS: Place[] = [
  notes("memory-bank/**/*.md"),
  notes("memory/**/*.md", { beside: ["MEMORY.md", "memory/MEMORY.md", "SOUL.md"] }),
  index("MEMORY.md"),
  ...["LOG.md", "NOW.md", "INDEX.md"].map((name) => notes(name, { rootOnly: true })),
];

export function projectReaders(agents: Agents = AGENTS): Reader[] {
  return [
    ...AGENT_IDS.flatMap((agent) => agents[agent].project.map((place) => ({ agent, place }))),
    ...CONVENTIONS.map((place) => ({ place })),
  ];
}

/** A file that the owner adds is a note, unless it has a place of its own. */
export const ADDED_PLACE: Place = notes("**");
