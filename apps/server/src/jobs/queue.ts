export interface JobQueue {
  add(id: string, job: () => Promise<void>): void;
  isWaiting(id: string): boolean;
  /** Resolves when every job added so far has ended. */
  idle(): Promise<void>;
  /** Drops the jobs that have not begun. */
  clear(): void;
}

/** Runs jobs one at a time, in order, so that runs are saved in the order in which they read the disk. */
export function createQueue(onError: (error: unknown) => void): JobQueue {
  const waiting = new Set<string>();
  let tail = Promise.resolve();
  return {
    add(id, job) {
      waiting.add(id);
      tail = tail.then(() => (waiting.delete(id) ? job() : undefined)).catch(onError);
    },
    isWaiting: (id) => waiting.has(id),
    idle: () => tail,
    clear: () => waiting.clear(),
  };
}
