export type InTurn = <T>(priority: number, work: () => Promise<T>) => Promise<T>;

/** Runs at most `capacity()` pieces of work at once: the lowest priority number first, and equals in their order. */
export function takeTurns(capacity: () => number): InTurn {
  const waiting: { priority: number; start(): void }[] = [];
  let running = 0;

  function admit(): void {
    waiting.sort((a, b) => a.priority - b.priority);
    for (const { start } of waiting.splice(0, Math.max(capacity() - running, 0))) {
      running += 1;
      start();
    }
  }

  return async (priority, work) => {
    // Admission waits a moment, so that all that is asked for together is ranked together.
    await new Promise<void>((start) => {
      if (waiting.push({ priority, start }) === 1) setImmediate(admit);
    });
    try {
      return await work();
    } finally {
      running -= 1;
      setImmediate(admit);
    }
  };
}
