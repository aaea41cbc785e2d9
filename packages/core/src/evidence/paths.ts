import { dirname, resolve } from "node:path";
import type { PathReference } from "../claims/claim.ts";
import { unique } from "../collections.ts";
import { absolutePathOf, locate } from "../pile/machine.ts";
import { speaksForProject } from "../pile/pile.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { folderOf, foldersAbove, isConfined, joinPath, nameOf } from "../tree/paths.ts";
import type { Gathering } from "./source.ts";

export interface MissingPath {
  reference: PathReference;
  /** What it may mean, from the project's root, the likeliest first. */
  readings: [string, ...string[]];
}

/** Output of builds and tools, which a fresh checkout lacks whether or not an ignore rule says so. */
const GENERATED = /(?:^|\/)(?:node_modules|dist|build|out|target|coverage|tmp|logs|\.next|\.venv|vendor)(?:\/|$)/;

function readingsOf({ path, form, statement: { file } }: PathReference): string[] {
  const beside = file.origin === "project" ? [folderOf(file.path), ...file.links.map(folderOf)] : [];
  const bases = form === "link" ? [...beside, file.folder, ""] : [file.folder, "", ...beside];
  return unique(bases.map((base) => joinPath(base, path)));
}

function lookUp(reference: PathReference, index: FileIndex): "found" | "absent" | "unknown" {
  const readings = readingsOf(reference);
  const suffix = joinPath(reference.path).replace(/^(?:\.\.\/)+/, "");
  if (readings.some((path) => index.has(path)) || index.endingIn(suffix).length > 0) return "found";
  const isHidden = (path: string): boolean => !index.isListed(path) || index.isIgnored(path) || GENERATED.test(path);
  const [likeliest = ""] = readings;
  return !isConfined(likeliest) || readings.filter(isConfined).some(isHidden) ? "unknown" : "absent";
}

/** An agent's notes on a project link to one another, and lie outside the project's tree. */
async function isBesideNote(
  { path, statement: { file } }: PathReference,
  { machine, project }: Gathering,
): Promise<boolean> {
  if (file.origin !== "memory" || !machine) return false;
  const beside = locate(machine, resolve(dirname(absolutePathOf(file.path, { project, home: machine.home })), path));
  return (await beside.source.tree.read([beside.path])).get(beside.path)?.status !== "absent";
}

/** The references that lead nowhere, from any folder that they could count from. */
export async function missingPaths(gathering: Gathering): Promise<MissingPath[]> {
  const missing: MissingPath[] = [];
  for (const reference of gathering.facts.references) {
    if (reference.type !== "path" || !speaksForProject(reference.statement.file)) continue;
    if (lookUp(reference, gathering.index) !== "absent" || (await isBesideNote(reference, gathering))) continue;
    const [likeliest = "", ...others] = readingsOf(reference).filter(isConfined);
    missing.push({ reference, readings: [likeliest, ...others] });
  }
  return missing;
}

/** The topmost part of a path that is missing, which is the cause of all that is missing below it. */
export function missingPart(path: string, index: FileIndex): string {
  return foldersAbove(path).find((folder) => !index.has(folder)) ?? path;
}

export function inOtherCase(path: string, index: FileIndex): string | undefined {
  return index.named(nameOf(path)).find((other) => other.toLowerCase() === path.toLowerCase());
}
