import { memoize } from "../collections.ts";
import type { Words } from "../parse/inline.ts";
import type { Loading, Sighting } from "../pile/pile.ts";
import type { Agent } from "../pile/place.ts";
import { scopeOf } from "../pile/scoping.ts";
import { listOf } from "../text/wording.ts";
import { isWithin } from "../tree/paths.ts";

export type Status = Loading | "never";

/** Whether a file is loaded, before any cut. */
export interface Standing {
  status: Status;
  /** The condition, or the reason that it is never loaded. */
  why?: string | undefined;
  hiddenBy?: Sighting | undefined;
}

export const scopeAt = memoize(({ place, file }: Sighting): { loading: Loading; globs: Words[] } =>
  place.scoping ? scopeOf(place.scoping, file.text) : { loading: place.loading, globs: [] },
);

function isInReach({ above }: Sighting, agent: Agent): boolean {
  return !above || agent.above === "everywhere" || above.inRepository;
}

/** The first file that keeps this one from loading. `byGlob` holds the agent's sightings by the glob of their place. */
function rivalOf(
  sighting: Sighting,
  byGlob: ReadonlyMap<string, Sighting[]>,
  agent: Agent,
  start: string,
): Sighting | undefined {
  const { place, origin, folder, above } = sighting;
  const rivals = place.hiddenBy;
  if (!rivals) return undefined;
  const deepest = isWithin(start, folder) ? folder : start;
  const counts = (rival: Sighting): boolean => {
    if (rivals.unlessEmpty && rival.file.text.trim() === "") return false;
    if (origin === "user") return rival.origin === "user";
    // The user's own file lies above a project in the home folder, but does not count as one of that folder's.
    if (rival.origin === "user" || (rival.above && rival.file.origin === "user") || !isInReach(rival, agent))
      return false;
    return rivals.above
      ? isWithin(rival.folder, deepest)
      : rival.folder === folder && rival.above?.levels === above?.levels;
  };
  return rivals.globs.map((glob) => byGlob.get(glob)?.find(counts)).find((rival) => rival !== undefined);
}

function never(why: string): Standing {
  return { status: "never", why };
}

/** For a file in the starting folder, above it or below it. */
export function standingOf(
  sighting: Sighting,
  byGlob: ReadonlyMap<string, Sighting[]>,
  agent: Agent,
  start: string,
): Standing {
  const { place, folder } = sighting;
  const isBelow = !isWithin(folder, start);
  if (place.never) return never(place.never);
  if (place.wants) return never(`only ${place.wants} files are read there`);
  if (!isInReach(sighting, agent)) return never("it lies above the repository");
  if (isBelow && place.notBelow) return never("it lies below the starting folder");
  const hiddenBy = rivalOf(sighting, byGlob, agent, start);
  if (hiddenBy) return { ...never(`${hiddenBy.path} hides it`), hiddenBy };
  if (place.when) return { status: "conditional", why: `when ${place.when}` };

  const { loading, globs } = scopeAt(sighting);
  if (loading === "on-demand") return { status: loading };
  if (loading === "start")
    return isBelow ? { status: "conditional", why: `when it works in ${folder}/` } : { status: loading };
  if (globs.length === 0) return never(`its ${place.scoping?.key} is empty`);
  return { status: loading, why: `when it works on ${listOf(globs.map(({ text }) => text))}` };
}
