import { openRepository, type RepositoryLookup } from "../git/repository.ts";
import { startGit } from "../git/run-git.ts";
import { sharedGit } from "../git/shared-git.ts";
import { type BlobReader, sharedBlobs } from "../tree/blobs.ts";
import { Readings } from "./readings.ts";

/** What audits of one project's commits share. It all lies below the checks, and is keyed by content. */
export interface Reuse {
  project: string;
  repository: Promise<RepositoryLookup>;
  blobs: BlobReader;
  readings: Readings;
}

/** `project` is a real path. */
export function createReuse(project: string, env: NodeJS.ProcessEnv): Reuse {
  return {
    project,
    repository: openRepository(project, env).then((lookup) =>
      lookup.repository ? { repository: { ...lookup.repository, git: sharedGit(lookup.repository.git) } } : lookup,
    ),
    blobs: sharedBlobs(() => startGit(project, ["cat-file", "--batch"], env)),
    readings: new Readings(),
  };
}
