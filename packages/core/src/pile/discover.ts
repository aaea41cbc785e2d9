import { join } from "node:path";
import { compareText, groupBy, memoize, unique } from "../collections.ts";
import type { Config } from "../config/config.ts";
import type { Role, Skipped } from "../report/types.ts";
import { decode, decodeDespiteNul } from "../text/decode.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { ABSENT, type FileRead, OUTSIDE } from "../tree/tree.ts";
import type { Candidate, Source } from "./candidate.ts";
import { globMatcher } from "./globs.ts";
import { importPaths, importsOf, isPlainlyPath } from "./imports.ts";
import { shownPathOf } from "./machine.ts";
import type { Import, Loading, Pile, PileFile, Sighting } from "./pile.ts";
import { isProse, isReadyMade, isSecretsFile, loadingOf, roleOf } from "./traits.ts";

/** One more than any agent follows, so that an import that is too deep can be seen. */
const MAX_IMPORT_HOPS = 6;

const MAX_PILE_FILES = 20_000;
const MAX_PILE_BYTES = 32_000_000;
const PILE_IS_FULL = `the pile has reached its limit of ${MAX_PILE_FILES} files or ${MAX_PILE_BYTES / 1e6} MB`;

const SOONEST_FIRST: Loading[] = ["start", "conditional", "on-demand"];

interface Discovery {
  project: string;
  home: string | undefined;
  config: Config;
  /** Read every file that an agent would, whatever its type. A secrets file still counts for its size only. */
  raw?: true;
}

interface Visit {
  candidate: Candidate;
  realPath: string;
  file: PileFile;
}

/** Reads in one batch for each tree. */
async function readAll(candidates: readonly Candidate[]): Promise<Map<Candidate, FileRead>> {
  const reads = new Map<Candidate, FileRead>();
  for (const [tree, group] of groupBy(candidates, ({ source }) => source.tree)) {
    const byPath = await tree.read(unique(group.map(({ path }) => path)));
    for (const candidate of group) reads.set(candidate, byPath.get(candidate.path) ?? ABSENT);
  }
  return reads;
}

/** Reads the candidates and what they import. A file that is reached in several ways joins the pile once. */
export async function discoverPile(candidates: readonly Candidate[], discovery: Discovery): Promise<Pile> {
  const { config, home, raw } = discovery;
  const files = new Map<string, PileFile>();
  const skipped = new Map<string, Skipped>();
  const isExcluded = globMatcher([...config.exclude, ...config.projectExclude]);
  const roles = Object.entries(config.roles).map(([glob, role]) => ({ matches: globMatcher([glob]), role }));
  const shownIn = memoize(({ root }: Source) => memoizeText((path) => shownPathOf(join(root, path), discovery)));
  const shown = ({ source }: Candidate, path: string): string => shownIn(source)(path);
  const configuredRole = (path: string): Role | undefined => roles.findLast(({ matches }) => matches(path))?.role;
  let fresh: Visit[] = [];
  let bytesLeft = MAX_PILE_BYTES;

  function skip(what: string, why: string): undefined {
    skipped.set(what, { what, why });
  }

  function admit(candidate: Candidate, read: FileRead = ABSENT, importer?: PileFile): PileFile | undefined {
    const foundAs = shown(candidate, candidate.path);
    if (read.status === "absent" || isExcluded(foundAs)) return undefined;
    if (read.status === "refused") return skip(foundAs, read.why);
    const path = shown(candidate, read.realPath);
    if (isExcluded(path)) return undefined;

    const isData = (importer || candidate.place.named || candidate.place.configured) && !isProse(path);
    const sizeOnly = isSecretsFile(path) || (isData && !raw);
    const cost = files.has(path) || sizeOnly ? 0 : read.bytes.length;
    if (!files.has(path) && (files.size >= MAX_PILE_FILES || cost > bytesLeft)) return skip(path, PILE_IS_FULL);
    const text = files.get(path)?.text ?? (sizeOnly ? "" : (raw ? decodeDespiteNul : decode)(read.bytes));
    if (text === undefined) return skip(path, "it is not text");
    bytesLeft -= cost;
    const { origin, folder, agent, place } = candidate;
    const loading = importer?.loading ?? loadingOf(candidate, text);
    const file: PileFile = files.get(path) ?? {
      path,
      links: [],
      origin,
      role: configuredRole(path) ?? roleOf(candidate),
      folder,
      agents: [],
      loading,
      isProcedure: place.isProcedure ?? isReadyMade(path),
      bytes: read.bytes.length,
      text,
      imports: [],
    };
    if (!files.has(path)) fresh.push({ candidate, realPath: read.realPath, file });
    files.set(path, file);
    if (foundAs !== path) file.links = unique([...file.links, foundAs]);
    file.agents = unique([...file.agents, ...(importer?.agents ?? (agent ? [agent] : []))]);
    if (SOONEST_FIRST.indexOf(loading) < SOONEST_FIRST.indexOf(file.loading)) file.loading = loading;
    return file;
  }

  async function followImports(visits: Visit[]): Promise<void> {
    const wanted = visits.flatMap(({ candidate, realPath, file }) =>
      (file.role === "instruction" ? importsOf(file) : []).map((named) => {
        const choices = importPaths(named, candidate, realPath, home).map((path) => ({ ...candidate, path }));
        return { file, named, choices };
      }),
    );
    const reads = await readAll(wanted.flatMap(({ choices }) => choices));
    for (const { file, named, choices } of wanted) {
      const { target, start, end } = named;
      const chosen = choices.find((choice) => reads.get(choice)?.status !== "absent");
      const imported = chosen && admit(chosen, reads.get(chosen), file);
      if (!imported && (named.isGenerated || !isPlainlyPath(target))) continue;
      if (choices.length === 0) skip(`${target}, which ${file.path} imports`, OUTSIDE.why);
      const status: Import["status"] = chosen || choices.length === 0 ? "unknown" : "absent";
      file.imports.push({ target, start, end, ...(imported ? { status: "found", path: imported.path } : { status }) });
    }
  }

  const reads = await readAll(candidates.filter(({ place }) => !place.borrowed));
  const found = new Map<string, PileFile | undefined>();
  for (const candidate of candidates.filter(({ place }) => !place.borrowed)) {
    found.set(shown(candidate, candidate.path), admit(candidate, reads.get(candidate)));
  }
  const sightings = candidates.flatMap((candidate): Sighting[] => {
    const { source: _, agent, ...how } = candidate;
    const path = shown(candidate, candidate.path);
    const file = found.get(path);
    return agent && file ? [{ agent, file, ...how, path }] : [];
  });
  for (let hop = 0; hop < MAX_IMPORT_HOPS && fresh.length > 0; hop += 1) {
    const visits = fresh;
    fresh = [];
    await followImports(visits);
  }
  const isOutside = (file: PileFile): number => Number(file.origin !== "project");
  return {
    files: [...files.values()].sort((a, b) => isOutside(a) - isOutside(b) || compareText(a.path, b.path)),
    sightings,
    skipped: [...skipped.values()],
  };
}
