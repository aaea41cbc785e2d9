import type { Role, Skipped } from "../report/types.ts";
import type { Span } from "../text/span.ts";
import type { AgentId } from "./agents.ts";
import type { Candidate } from "./candidate.ts";

/**
 * Where a file lies. "ancestor" is a folder above the project, "memory" is an agent's own notes on this project,
 * and "user" is whatever applies to all of the user's projects.
 */
export type Origin = "project" | "ancestor" | "memory" | "user";

export type Loading = "start" | "conditional" | "on-demand";

/** A path that a file asks its agent to load with it. The span covers the path. */
export interface Import extends Span {
  target: string;
  status: "found" | "absent" | "unknown";
  /** The pile file that it loads, when found. */
  path?: string;
}

export interface PileFile {
  /** As the report shows it: relative to the project, or "~/…", or absolute. */
  path: string;
  /** The symbolic links by which it was found. */
  links: string[];
  origin: Origin;
  role: Role;
  /** The folder of the project that it speaks for, "" being all of it. */
  folder: string;
  /** The agents that it is written for. Others may read it too. */
  agents: AgentId[];
  loading: Loading;
  /** A skill, command or subagent: steps for one task, which may well depart from the standing rules. */
  isProcedure: boolean;
  bytes: number;
  /** With "\n" line ends. Empty for a file that counts for its size only. */
  text: string;
  imports: Import[];
}

/** One way in which an agent comes upon a file by itself. */
export interface Sighting extends Pick<Candidate, "place" | "origin" | "folder" | "above"> {
  agent: AgentId;
  file: PileFile;
  /** As the report shows paths. It differs from the file's own when it is a symbolic link. */
  path: string;
}

export interface Pile {
  files: PileFile[];
  sightings: Sighting[];
  skipped: Skipped[];
}

/** Whether the project's code can refute what the file says. */
export function speaksForProject(file: PileFile): boolean {
  return file.origin === "project" || file.origin === "memory";
}
