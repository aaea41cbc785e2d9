import type { History } from "../git/history.ts";

/** That of a repository in which nothing has happened, for an example whose check asks git. */
export const EMPTY_HISTORY: History = {
  versions: { changes: async () => [], sizes: async () => new Map(), contents: async () => new Map() },
  removals: async () => [],
  renames: async () => [],
  revisions: async () => [],
  lastVersions: async () => new Map(),
  writtenSince: async (wordings) => wordings.map(() => undefined),
  isShallow: async () => false,
  unknownCommits: async (hashes) => [...hashes],
};
