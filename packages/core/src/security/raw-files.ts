import { join } from "node:path";
import { uniqueBy } from "../collections.ts";
import { asPileFile, hookFiles } from "../evidence/paths/hooks.ts";
import { type Candidate, filesBelow, LITTER } from "../pile/candidate.ts";
import { discoverPile } from "../pile/discover.ts";
import type { PileInput } from "../pile/gather.ts";
import { globMatcher } from "../pile/globs.ts";
import { shownPathOf } from "../pile/machine.ts";
import type { Pile, PileFile } from "../pile/pile.ts";
import { isSecretsFile } from "../pile/traits.ts";
import { decodeDespiteNul } from "../text/decode.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { folderOf, nameOf } from "../tree/paths.ts";

type Wanted = Pick<Candidate, "source" | "origin"> & { paths: string[] };
type Found = Pick<Pile, "files" | "skipped">;

const ASSET = /\.(?:png|jpe?g|gif|webp|ico|pdf|[ot]tf|woff2?|zip|t?gz|jar|mp[34]|wav|pyc|wasm|docx|xlsx|pptx|xsd)$/i;

async function skillFolders(candidates: readonly Candidate[]): Promise<Wanted[]> {
  const skills = candidates.filter(({ path, place }) => place.isProcedure && nameOf(path) === "SKILL.md");
  const each = uniqueBy(skills, ({ source, path }) => join(source.root, path)).map(async ({ source, path, origin }) => {
    const below = await filesBelow(source.tree, folderOf(path));
    return { source, origin, paths: below.filter((other) => other !== path && !LITTER.test(other)).sort() };
  });
  return Promise.all(each);
}

async function read({ source, origin, paths }: Wanted, { project, machine, config }: PileInput): Promise<Found> {
  const shown = (path: string): string => shownPathOf(join(source.root, path), { project, home: machine?.home });
  const found: Found = { files: [], skipped: [] };
  const wanted = paths.filter((path) => !ASSET.test(path));
  if (wanted.length === 0) return found;
  const isExcluded = globMatcher(config.exclude);
  for (const [path, file] of await source.tree.read(wanted.filter((one) => !isExcluded(shown(one))))) {
    if (file.status === "refused") found.skipped.push({ what: shown(path), why: file.why });
    if (file.status !== "found" || isSecretsFile(file.realPath)) continue;
    const text = decodeDespiteNul(file.bytes);
    if (text) found.files.push({ ...asPileFile(shown(file.realPath), text), origin, loading: "on-demand" });
  }
  return found;
}

/** The pile with nothing that the project's configuration, or a file's type, took out of it. */
async function wholePile(pile: Pile, candidates: readonly Candidate[], input: PileInput): Promise<PileFile[]> {
  const { project, machine, config } = input;
  const isNarrowed =
    config.projectExclude.length + Object.keys(config.roles).length + pile.skipped.length > 0 ||
    pile.files.some(({ text, bytes }) => text === "" && bytes > 0);
  if (!isNarrowed) return pile.files;
  const wide = { ...config, projectExclude: [], roles: {} };
  const whole = await discoverPile(candidates, { project, home: machine?.home, config: wide, raw: true });
  const known = new Map(pile.files.map((file) => [file.path, file]));
  return whole.files.map((file) => {
    const same = known.get(file.path);
    return same?.text === file.text && same.role === file.role ? same : file;
  });
}

/** All that an agent may read or run: the whole pile, what lies beside each skill, and hooks with their scripts. */
export async function gatherRawFiles(
  pile: Pile & { candidates: Candidate[] },
  input: PileInput,
  index: FileIndex,
): Promise<Found> {
  const source = { tree: input.tree, root: input.project };
  const hooks: Wanted = { source, origin: "project", paths: await hookFiles(input.tree, index) };
  const beside = await Promise.all([hooks, ...(await skillFolders(pile.candidates))].map((one) => read(one, input)));
  const files = [...(await wholePile(pile, pile.candidates, input)), ...beside.flatMap((found) => found.files)];
  return { files: uniqueBy(files, ({ path }) => path), skipped: beside.flatMap((found) => found.skipped) };
}
