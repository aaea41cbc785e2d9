import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, InputError } from "@pilecheck/core";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { pathFrom } from "@pilecheck/core/pile/machine";
import { decode } from "@pilecheck/core/text/decode";
import { isConfined } from "@pilecheck/core/tree/paths";

/** A rule file, or the folder of a skill. */
export interface Outside {
  /** Real and absolute, but for a last link. */
  source: string;
  isFolder: boolean;
  /** By their paths within the folder. */
  files: Map<string, Uint8Array>;
}

// As much as a person can be asked to read.
const MAX_FILES = 100;
const MAX_BYTES = 1_000_000;

const UNWANTED = new Set([".git", ".DS_Store"]);

function refusal(path: string, why: string): RefusedError {
  return new RefusedError(`${path} ${why}, so nothing was taken in. Remove it from a copy, and take in that.`);
}

function read(given: string): Outside {
  const source = join(realpathSync.native(dirname(given)), basename(given));
  const isFolder = lstatSync(source).isDirectory();
  const root = isFolder ? source : dirname(source);
  const files = new Map<string, Uint8Array>();
  let total = 0;

  function take(path: string): void {
    const location = join(root, path);
    if (lstatSync(location).isDirectory()) {
      for (const name of readdirSync(location).sort()) if (!UNWANTED.has(name)) take(path ? `${path}/${name}` : name);
      return;
    }
    const target = pathFrom(root, realpathSync.native(location));
    if (target === undefined || !isConfined(target))
      throw refusal(location, `is a symbolic link that leads out of ${root}`);
    const stats = statSync(location);
    if (!stats.isFile()) throw refusal(location, "is neither a regular file nor a link to one");
    total += stats.size;
    if (total > MAX_BYTES || files.size === MAX_FILES) {
      throw refusal(location, `goes past the limit of ${MAX_FILES} files and ${MAX_BYTES / 1e6} MB`);
    }
    const bytes = readFileSync(location);
    if (decode(bytes) === undefined) throw refusal(location, "is not text and cannot be scanned");
    files.set(path, bytes);
  }

  take(isFolder ? "" : basename(source));
  if (files.size === 0) throw new InputError(`${source} holds no file. Name a rule file or the folder of a skill.`);
  return { source, isFolder, files };
}

/** Only reads. `given` is absolute. */
export function readOutside(given: string): Outside {
  try {
    return read(given);
  } catch (error) {
    if (!codeOf(error)) throw error;
    const path = error instanceof Error && "path" in error ? error.path : given;
    throw new InputError(`${path} cannot be read (${codeOf(error)}). Name a rule file or the folder of a skill.`);
  }
}
