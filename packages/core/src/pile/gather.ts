import { join } from "node:path";
import type { Config } from "../config/config.ts";
import type { FileIndex } from "../tree/file-index.ts";
import type { Tree } from "../tree/tree.ts";
import type { Candidate, Source } from "./candidate.ts";
import { discoverPile } from "./discover.ts";
import { globMatcher } from "./globs.ts";
import { longStatements } from "./long-statements.ts";
import { locate, type Machine } from "./machine.ts";
import { type Checkout, candidatesAt, type Found, machineCandidates } from "./machine-candidates.ts";
import { claudeProjects, projectMemory } from "./memory-folders.ts";
import type { Pile, PileFile } from "./pile.ts";
import { notes } from "./place.ts";
import { projectCandidates } from "./project-candidates.ts";
import { readSetup, type Setup } from "./settings.ts";

export interface PileInput {
  /** The project's absolute path. */
  project: string;
  tree: Tree;
  machine: Machine | undefined;
  config: Config;
  checkout?: Checkout | undefined;
  /** Files that the user added to the pile. */
  added?: Candidate[];
}

async function movedNotes(source: Source, setup: Setup, home: string | undefined): Promise<Found> {
  const moved = projectMemory(setup, source.root, home);
  if (!moved) return { candidates: [], skipped: [] };
  if (moved.inside === undefined) {
    const why = "the project's settings name a folder outside it; add that with --scan-dir";
    return { candidates: [], skipped: [{ what: "the notes in autoMemoryDirectory", why }] };
  }
  const places = setup.agents.claude.memory ?? [];
  const candidates = await candidatesAt({ source, path: moved.inside }, places, { agent: "claude", origin: "project" });
  return { candidates, skipped: [] };
}

/** No agent loads these for this project. They are audited with it because the user said that they belong to it. */
async function attachedNotes(machine: Machine, names: readonly string[]): Promise<Candidate[]> {
  const folders = names.map((name) => locate(machine, join(claudeProjects(machine), name, "memory")));
  const each = folders.map((folder) => candidatesAt(folder, [notes("**/*.md")], { origin: "memory" }));
  return (await Promise.all(each)).flat();
}

/** Every file of the pile, and the agents' settings that say how each is loaded. `intern` may swap in an equal file. */
export async function gatherPile(
  input: PileInput,
  index: FileIndex,
  intern = (file: PileFile): PileFile => file,
): Promise<Pile & { setup: Setup; candidates: Candidate[] }> {
  const { project, tree, machine, config, checkout, added = [] } = input;
  const source = { tree, root: project };
  const setup = await readSetup(tree, machine);
  const moved = await movedNotes(source, setup, machine?.home);
  const inside = await projectCandidates(source, index, config, setup.agents);
  const outside = machine
    ? await machineCandidates(machine, setup, project, checkout)
    : { candidates: [], skipped: [] };
  const attached = machine ? await attachedNotes(machine, config.attachedMemory) : [];
  const candidates = [...inside, ...moved.candidates, ...outside.candidates, ...attached, ...added];
  const pile = await discoverPile(candidates, { project, home: machine?.home, config });
  const files = new Map(pile.files.map((file) => [file, intern(file)]));
  const sightings = pile.sightings.map((sighting) => ({
    ...sighting,
    file: files.get(sighting.file) ?? sighting.file,
  }));
  const isExcluded = globMatcher([...config.exclude, ...config.projectExclude]);
  const unread = index.unread.filter(({ what }) => !isExcluded(what));
  return {
    files: [...files.values()],
    sightings,
    skipped: [
      ...unread,
      ...[...files.values()].flatMap(longStatements),
      ...pile.skipped,
      ...moved.skipped,
      ...outside.skipped,
    ],
    setup,
    candidates,
  };
}
