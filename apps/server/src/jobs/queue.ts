export interface JobQueue {
  add(id: string, job: () => Promise<void>): void;
  /** Background work, which goes on by one step whenever no job waits. Dropped if the same id has yet to begin. */
  addSteps(id: string, steps: AsyncIterator<void>): void;
  isWaiting(id: string): boolean;
  /** Resolves when every job added so far has ended. */
  settled(): Promise<void>;
  /** Resolves when nothing is left to do, in the background either. */
  idle(): Promise<void>;
  /** Drops all that has not begun, and whatever is added later. */
  close(): void;
  isClosed(): boolean;
}

/** Runs jobs one at a time, in order, so that runs are saved in the order in which they read the disk. */
export function createQueue(onError: (error: unknown) => void): JobQueue {
  const waiting = new Set<string>();
  const background: { id: string; steps: AsyncIterator<void> }[] = [];
  const unbegun = new Set<string>();
  let tail = Promise.resolve();
  let isStepping = false;
  let closed = false;

  function append(job: () => Promise<void> | undefined): void {
    tail = tail.then(() => (closed ? undefined : job())).catch(onError);
  }

  // Each step joins the end of the line, behind the jobs that came while the last one ran.
  function step(): void {
    const [first] = background;
    isStepping = first !== undefined;
    if (!first) return;
    append(async () => {
      unbegun.delete(first.id);
      let isDone = true;
      try {
        isDone = (await first.steps.next()).done === true;
      } finally {
        if (isDone) background.shift();
        step();
      }
    });
  }

  return {
    add(id, job) {
      waiting.add(id);
      append(() => (waiting.delete(id) ? job() : undefined));
    },
    addSteps(id, steps) {
      if (unbegun.has(id)) return;
      unbegun.add(id);
      background.push({ id, steps });
      if (!isStepping) step();
    },
    isWaiting: (id) => waiting.has(id),
    settled: () => tail,
    async idle() {
      for (let seen: Promise<void> | undefined; seen !== tail; await seen) seen = tail;
    },
    close() {
      closed = true;
    },
    isClosed: () => closed,
  };
}
