import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { announce } from "./steps.mjs";

/** Longer than any install, so that a reused process id cannot hold the lock for ever. */
const LONGEST_HOLD_MS = 30 * 60_000;
/** A new lock is empty for a moment, until its holder has written its process id. */
const LONGEST_EMPTY_MS = 2_000;

/**
 * @param {string} file
 * @returns {boolean}
 */
function isHeld(file) {
  try {
    const age = Date.now() - statSync(file).mtimeMs;
    const pid = Number(readFileSync(file, "utf8"));
    if (!pid) return age < LONGEST_EMPTY_MS;
    return age < LONGEST_HOLD_MS && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * @param {string} file
 * @returns {boolean}
 */
function take(file) {
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    return false;
  }
}

/**
 * Keeps two terminals from installing or building at once. A dead holder's lock is taken over.
 * @param {string} file
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function withLock(file, work) {
  for (let tries = 0; !take(file); tries++) {
    if (tries === 5) announce("waiting for another install or build in this checkout");
    if (isHeld(file)) await sleep(200);
    else rmSync(file, { force: true });
  }
  try {
    await work();
  } finally {
    rmSync(file, { force: true });
  }
}
