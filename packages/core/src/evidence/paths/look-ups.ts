import { dirname, resolve } from "node:path";
import picomatch from "picomatch";
import type { PathReference } from "../../claims/claim.ts";
import { extensionOf, isBuildFolder, isFileName } from "../../claims/references/path-shapes.ts";
import { absolutePathOf, locate } from "../../pile/machine.ts";
import { speaksForProject } from "../../pile/pile.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, foldersAbove, isConfined, isWithin, joinPath, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { installedSkillFiles } from "./installed-skills.ts";
import { diagramReadings, type Reading, readingsOf, tailOf } from "./readings.ts";

export interface LookUp {
  reference: PathReference;
  readings: Reading[];
  /** "elsewhere": no reading exists, but a longer path ends so. "hidden": a checkout need not have it. */
  status: "found" | "elsewhere" | "hidden" | "absent";
  /** What it leads to. */
  matches: string[];
}

/** Made by builds, tools or each developer, so a fresh checkout lacks it whether or not an ignore rule says so. */
const UNCOMMITTED =
  /^(?:node_modules|coverage|htmlcov|te?mp|logs?|cache|\.cache|\.next|\.?venv|vendor|deps|_build|obj|_*generated_*|__pycache__|\.?worktrees|agent-memory|(?:.*[-_])?(?:cache|state)\.json|\.env(?:\.(?!example|sample|template).*)?|.*\.local(?:\.\w+)?|.*compose\.override\.ya?ml)$/;

/** A subagent makes its folder and its index when it first has something to remember. */
const OWN_MEMORY = /(?:^|\/)agent-memory(?:-local)?\/[\w-]+(?:\/|\/MEMORY\.md)?$/;

const TEMPLATE_MARKS = ["example", "sample", "template", "dist", "in", "secret", "gpg", "enc", "age"];

/** An import names a module without its extension, or with that of the compiled file. */
const MODULE_ENDINGS = "ts tsx js jsx mjs py rs go rb ex vue svelte php java kt cs swift dart scala md sh".split(" ");

/** The topmost part of a path that is missing, which is the cause of all that is missing below it. */
export function missingPart(path: string, index: FileIndex): string {
  return foldersAbove(path).find((folder) => !index.has(folder)) ?? path;
}

/** A file that each developer copies from a template, or decrypts. */
function hasTemplate(path: string, index: FileIndex): boolean {
  return TEMPLATE_MARKS.some(
    (mark) => index.has(`${path}.${mark}`) || index.has(path.replace(/(?=\.\w+$)|$/, `.${mark}`)),
  );
}

export function isHidden(path: string, index: FileIndex): boolean {
  if (!index.isListed(path) || index.isIgnored(path) || hasTemplate(path, index) || OWN_MEMORY.test(path)) return true;
  // Git keeps no folder whose contents are all ignored, as by `data/*`.
  if (!isFileName(path) && index.isIgnored(`${path}/any`)) return true;
  const missing = path.slice(folderOf(missingPart(path, index)).length);
  return missing.split("/").some((name) => isBuildFolder(name) || UNCOMMITTED.test(name));
}

export function matcherOf(folder: string, glob: string): (path: string) => boolean {
  // A slash at its end asks for folders, and so for the files in them.
  const patterns = glob.endsWith("/") ? [`**/${glob}*`, `**/${glob}*/**`] : [`**/${glob}`, `${glob}/**`];
  const matches = picomatch(patterns, { dot: true });
  return (path) => isWithin(folder, path) && matches(path.slice(folder.length + 1));
}

function spellingsOf({ path, form, statement }: PathReference, full: string): string[] {
  // A site's generator serves a page without its extension.
  if (form === "link") return isFileName(path) ? [full] : [full, `${full}.md`];
  if (path.endsWith("/")) return [full];
  const isImported = path.startsWith(".") || /\bimport/i.test(statement.text);
  if (extensionOf(path) === "js" && isImported && form === "code") return [full, full.replace(/js$/, "ts")];
  return isFileName(path) ? [full] : [full, ...MODULE_ENDINGS.map((ending) => `${full}.${ending}`)];
}

/** A diagram may skip levels, so a name anywhere below its parent will do. */
function nearby(reference: PathReference, [first]: Reading[], index: FileIndex): string[] {
  if (reference.form !== "diagram" || !first)
    return spellingsOf(reference, tailOf(reference.path)).flatMap((tail) => index.endingIn(tail));
  const gone = missingPart(first.path, index);
  const tail = first.path.slice(gone.length - nameOf(gone).length);
  // The files of the project's root are often added at the foot of one folder's diagram.
  const isOutermost = folderOf(gone) === first.base;
  const isAsDrawn = (path: string): boolean => path === tailOf(reference.path) || (isOutermost && path === tail);
  return index.endingIn(tail).filter((path) => isWithin(folderOf(gone), path) || isAsDrawn(path));
}

export function lookUp(reference: PathReference, all: Reading[], index: FileIndex): LookUp {
  const readings = all.filter(({ path }) => isConfined(path));
  const exact = readings.flatMap(({ path }) => spellingsOf(reference, path)).filter((path) => index.has(path));
  if (exact.length > 0) return { reference, readings, status: "found", matches: exact };
  const matches = nearby(reference, readings, index);
  if (matches.length > 0) return { reference, readings, status: "elsewhere", matches };
  const isUntold = readings[0] !== all[0] || readings.some(({ path }) => isHidden(path, index));
  return { reference, readings, status: isUntold ? "hidden" : "absent", matches };
}

/** An agent's notes on a project link to one another, and lie outside the project's tree. */
async function isBesideNote(
  { path, statement: { file } }: PathReference,
  { machine, project }: Gathering,
): Promise<boolean> {
  if (file.origin !== "memory" || !machine) return false;
  const note = absolutePathOf(file.path, { project, home: machine.home });
  const beside = locate(machine, resolve(dirname(note), joinPath("./", path)));
  return (await beside.source.tree.read([beside.path])).get(beside.path)?.status !== "absent";
}

/** Where each path of the pile leads today. */
export async function pathLookUps(gathering: Gathering): Promise<LookUp[]> {
  const { facts, index } = gathering;
  const references = facts.references.flatMap((reference) =>
    reference.type === "path" && speaksForProject(reference.statement.file) ? reference : [],
  );
  const drawn = diagramReadings(references, index);
  const installed = await gathering.get(installedSkillFiles);
  return Promise.all(
    references.map(async (reference): Promise<LookUp> => {
      const found = lookUp(reference, drawn.get(reference) ?? readingsOf(reference, index), index);
      if (found.status === "absent" && installed.has(reference.statement.file)) return { ...found, status: "hidden" };
      const isBeside = found.status !== "found" && (await isBesideNote(reference, gathering));
      return isBeside ? { ...found, status: "found", matches: [] } : found;
    }),
  );
}
