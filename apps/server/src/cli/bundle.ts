import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

// Every chunk of the bundle lies directly in dist/, so these hold wherever this module ends up.
export const AUDIT_WORKER = new URL("./audit-worker.js", import.meta.url);
export const MIGRATIONS_FOLDER = fileURLToPath(new URL("./migrations", import.meta.url));
export const PAGE_FOLDER = fileURLToPath(new URL("./web", import.meta.url));

export function readVersion(): string {
  return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}
