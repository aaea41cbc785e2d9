import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MIGRATIONS = fileURLToPath(new URL("../../migrations", import.meta.url));

export interface Scratch {
  root: string;
  env: NodeJS.ProcessEnv;
  /** Writes files under `root/name`, and returns that folder. */
  folder(name: string, files?: Record<string, string>): string;
}

/** A world for one test, with a home and a data folder of its own. */
export function createScratch(): Scratch {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "server-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  function folder(name: string, files: Record<string, string> = {}): string {
    mkdirSync(join(root, name), { recursive: true });
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name, path)), { recursive: true });
      writeFileSync(join(root, name, path), text);
    }
    return join(root, name);
  }
  const env = {
    PATH: process.env.PATH,
    HOME: folder("home"),
    PILECHECK_HOME: join(root, "data"),
    PILECHECK_SYSTEM_ROOT: root,
  };
  return { root, env, folder };
}
