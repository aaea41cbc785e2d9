import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "@pilecheck/core";
import type { SavedCase } from "@pilecheck/core/cases/saved-case";
import * as z from "zod";
import { dataFolder } from "../data-folder.ts";
import { readJsonFile } from "./json-file.ts";

const savedCase = z.object({
  version: z.literal(1),
  check: z.string(),
  words: z.string(),
  today: z.iso.date(),
  include: z.array(z.string()),
  files: z.record(z.string(), z.string()),
});

type Named = Pick<Finding, "check"> & { id: string };

function caseFolder(env: NodeJS.ProcessEnv): string {
  return join(dataFolder(env), "cases");
}

function fileOf(env: NodeJS.ProcessEnv, { check, id }: Named): string {
  return join(caseFolder(env), `${check}-${id}.json`);
}

export function hasCase(env: NodeJS.ProcessEnv, finding: Named): boolean {
  return existsSync(fileOf(env, finding));
}

/** Returns the file's path. */
export function writeCase(env: NodeJS.ProcessEnv, finding: Named, saved: SavedCase): string {
  mkdirSync(caseFolder(env), { recursive: true, mode: 0o700 });
  writeFileSync(fileOf(env, finding), `${JSON.stringify(saved, null, 2)}\n`, { mode: 0o600 });
  return fileOf(env, finding);
}

function readCase(file: string): SavedCase {
  return readJsonFile(file, savedCase, (cause) => `${file} cannot be read as a case (${cause}). Correct or remove it.`);
}

export function readCases(env: NodeJS.ProcessEnv): (SavedCase & { file: string })[] {
  const folder = caseFolder(env);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
  return names.sort().map((name) => ({ ...readCase(join(folder, name)), file: join(folder, name) }));
}
