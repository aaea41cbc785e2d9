import { join } from "node:path";
import { install } from "./install.mjs";
import { withLock } from "./lock.mjs";
import { buildPart } from "./parts.mjs";
import { STATE } from "./paths.mjs";
import { buildSqlite } from "./sqlite.mjs";
import { StepError } from "./steps.mjs";

/** @typedef {import("./parts.mjs").Part | "sqlite"} Need */

/** @type {Need[]} */
export const EVERYTHING = ["sqlite", "program", "page", "types"];

/**
 * Whether the build's tools run on this Node. Vite sets the floor.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * Installs the packages and builds what is needed. Whatever is current is left alone.
 * @param {Need[]} needs
 * @returns {Promise<void>}
 */
export async function makeReady(needs) {
  const { node } = process.versions;
  if (!isSupportedNode(node)) {
    throw new StepError(`this is Node ${node}. Install Node 20.19 or a later 20, or Node 22.12 or later.`);
  }
  await withLock(join(STATE, "lock"), async () => {
    await install();
    for (const need of needs) await (need === "sqlite" ? buildSqlite() : buildPart(need));
  });
}
