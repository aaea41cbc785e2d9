import { setTimeout as sleep } from "node:timers/promises";
import { ensureDataFolder } from "../data-folder.ts";
import { type Lock, tryLock } from "../serving/lock.ts";

/** How background work waits, and learns that it should stop. */
export interface Pace {
  signal: AbortSignal;
  /** Ends early when the signal comes. */
  pause(ms: number): Promise<void>;
}

const LOOK_AGAIN_MS = 250;

export function paceOf(signal: AbortSignal): Pace {
  return { signal, pause: (ms) => sleep(ms, undefined, { signal }).catch(() => undefined) };
}

async function holding<Result>(lock: Lock | undefined, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return lock && (await work());
  } finally {
    lock?.release();
  }
}

/** Leaves the work undone when another process is at it. */
export function unlessBusy<Result>(
  env: NodeJS.ProcessEnv,
  name: string,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  return holding(tryLock(ensureDataFolder(env), name), work);
}

/** Waits until no other process is at it. */
export async function inTurn<Result>(
  env: NodeJS.ProcessEnv,
  name: string,
  { signal, pause }: Pace,
  work: () => Promise<Result>,
): Promise<Result | undefined> {
  while (!signal.aborted) {
    const lock = tryLock(ensureDataFolder(env), name);
    if (lock) return holding(lock, work);
    await pause(LOOK_AGAIN_MS * (1 + Math.random()));
  }
  return undefined;
}
