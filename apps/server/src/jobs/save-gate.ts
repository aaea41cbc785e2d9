import { setTimeout as sleep } from "node:timers/promises";

// Ending a thread while it is inside SQLite can abort the whole process, so the two threads share one word of memory.
const [OPEN, SAVING, SHUT] = [0, 1, 2];

export function createGate(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4));
}

/** For the worker. Does nothing once the gate is shut. */
export function passGate(gate: Int32Array, save: () => void): void {
  if (Atomics.compareExchange(gate, 0, OPEN, SAVING) !== OPEN)
    throw new Error("The audit was stopped before it ended.");
  try {
    save();
  } finally {
    Atomics.store(gate, 0, OPEN);
  }
}

/** For whoever ends the worker. Waits for a save that is under way, as long as the worker lives. */
export async function shutGate(gate: Int32Array, isAlive: () => boolean): Promise<void> {
  while (Atomics.compareExchange(gate, 0, OPEN, SHUT) === SAVING && isAlive()) await sleep(10);
}
