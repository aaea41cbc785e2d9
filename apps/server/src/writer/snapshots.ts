import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { ensureDataFolder } from "../data-folder.ts";
import { sha256 } from "../hashes.ts";
import { replaceFile } from "./atomic-file.ts";

function snapshotPath(env: NodeJS.ProcessEnv, hash: string): string {
  const folder = join(ensureDataFolder(env), "snapshots");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, hash);
}

export function saveSnapshot(env: NodeJS.ProcessEnv, bytes: Uint8Array): void {
  replaceFile(snapshotPath(env, sha256(bytes)), bytes, 0o600);
}

export function readSnapshot(env: NodeJS.ProcessEnv, hash: string): Uint8Array {
  const path = snapshotPath(env, hash);
  const bytes = existsSync(path) ? readFileSync(path) : undefined;
  if (bytes && sha256(bytes) === hash) return bytes;
  throw new RefusedError(`The snapshot ${path} is missing or damaged. Restore it from a backup, and undo again.`);
}
