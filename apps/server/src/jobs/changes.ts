import type { Change } from "../http/api.ts";

/** Tells that something changed and not what it is now, so that a listener asks for whatever it shows. */
export interface Changes {
  emit(change: Change): void;
  /** Returns the way to stop. */
  listen(listener: (change: Change) => void): () => void;
}

export function createChanges(): Changes {
  const listeners = new Set<(change: Change) => void>();
  return {
    emit(change) {
      for (const listener of listeners) listener(change);
    },
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
