import { unique } from "../collections.ts";
import type { History } from "../git/history.ts";
import type { Change, Versions } from "../git/versions.ts";
import type { FileMap } from "../tree/map-tree.ts";

const DATE = "2026-05-01";

/** A text serves as its own id, behind a mark that keeps an empty one apart from none. */
function idOf(content: FileMap[string] | undefined): string | undefined {
  return typeof content === "string" ? `:${content}` : undefined;
}

function changesOf(files: FileMap, at: number, all: readonly FileMap[]): Change[] {
  const [earlier = {}, commit] = [all[at - 1], String(at + 1).repeat(40)];
  return unique([...Object.keys(earlier), ...Object.keys(files)])
    .map((path) => ({ path, commit, date: DATE, before: idOf(earlier[path]), after: idOf(files[path]) }))
    .filter(({ before, after }) => before !== after);
}

function versionsOf(commits: readonly FileMap[]): Versions {
  return {
    changes: async () => commits.flatMap(changesOf).reverse(),
    sizes: async (ids) => new Map(ids.map((id) => [id, id.length - 1])),
    contents: async (ids) => new Map(ids.map((id) => [id, new TextEncoder().encode(id.slice(1))])),
  };
}

/** For an example whose check asks git. It knows the texts of these few commits, oldest first, and nothing else. */
export function mapHistory(commits: readonly FileMap[]): History {
  return {
    versions: versionsOf(commits),
    removals: async () => [],
    renames: async () => [],
    revisions: async () => [],
    lastVersions: async () => new Map(),
    writtenSince: async (wordings) => wordings.map(() => undefined),
    isShallow: async () => false,
    unknownCommits: async (hashes) => [...hashes],
  };
}
