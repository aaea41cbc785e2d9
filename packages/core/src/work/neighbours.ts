import { groupBy } from "../collections.ts";
import type { WorkIndex } from "./candidates.ts";
import type { WorkItem } from "./items.ts";
import type { Match, Pair } from "./pair.ts";

function isPlain(match: Match): boolean {
  const { key, isKeyClear, shared, ofOpen, ofDone } = match;
  return key === undefined ? shared.length > 1 && ofOpen >= 0.6 && ofOpen + ofDone >= 1 : isKeyClear;
}

/** For each item, the share of the others in its group that are among the `chosen`. Small groups count for less. */
function sharesBy<Key>(
  items: readonly WorkItem[],
  chosen: ReadonlySet<WorkItem>,
  groupOf: (item: WorkItem) => Key,
): Map<WorkItem, number> {
  return new Map(
    [...groupBy(items, groupOf).values()].flatMap((group) => {
      const count = group.filter((item) => chosen.has(item)).length;
      return group.map((item) => [item, (count - Number(chosen.has(item))) / (group.length + 1)] as const);
    }),
  );
}

/** For each piece of open work, the finished work that may be the same. */
export function pairsAmong(open: readonly WorkItem[], index: WorkIndex): Pair[][] {
  const matches = open.map((item) => index.pairsFor(item));
  const twinned = new Set(
    matches
      .flat()
      .filter(isPlain)
      .map((match) => match.open),
  );
  const ofList = sharesBy(open, twinned, ({ statement }) => statement.headings);
  const ofFile = sharesBy(open, twinned, ({ statement }) => statement.file);
  return matches.map((ofOne) =>
    ofOne.map((match) => ({
      ...match,
      ofList: ofList.get(match.open) ?? 0,
      ofFile: ofFile.get(match.open) ?? 0,
    })),
  );
}
