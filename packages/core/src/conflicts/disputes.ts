import type { Facts } from "../checks/check.ts";
import { groupBy, memoize, uniqueBy } from "../collections.ts";
import type { Statement } from "../parse/statement.ts";
import { overlaps, type Span } from "../text/span.ts";
import { MATTERS } from "./matters.ts";
import type { Matter, Position } from "./position.ts";
import { isOnlyQuoted, mayAgree } from "./scope/misreadings.ts";
import { passagesOf } from "./scope/passages.ts";
import { applyTogether, hasGlobs, reachKeyOf } from "./scope/reach.ts";
import { settingsDiffer, settingsOf } from "./scope/settings.ts";
import { isInWeakPlace } from "./scope/weak-places.ts";

export { topicOf } from "./asserted.ts";

/** Positions on one topic that cannot all hold. */
export interface Dispute {
  kind: "instruction-conflict" | "contradiction" | "disagreement";
  topic: string;
  /** The first is opposed by the second. In an instruction conflict, the first is the note. */
  sides: [Position, Position, ...Position[]];
}

/** Each position meets at most this many others, which keeps the cost in step with the pile. */
const MAX_OPPONENTS = 40;

function isNote({ statement }: Position): boolean {
  return statement.file.role !== "instruction";
}

export function opposes(matter: Matter, a: Position, b: Position): boolean {
  const [here, there] = [a.statement.file, b.statement.file];
  if (a.statement === b.statement || !matter.clash(a, b) || !applyTogether(here, there)) return false;
  // What a narrower file mentions in passing is true of its own files.
  const areApart =
    here.folder !== there.folder || (hasGlobs(here) && hasGlobs(there) && reachKeyOf(here) !== reachKeyOf(there));
  if (areApart && !(a.isFirm && b.isFirm)) return false;
  return !settingsDiffer(a, b, matter.exceptions) && !mayAgree(a, b);
}

function heldBy({ stance, object }: Position): string {
  return `${stance} ${object}`;
}

/** Many places repeat few positions, so one of each kind comes first, and the other places fill what room is left. */
function opponentsAmong(positions: readonly Position[]): Position[] {
  const ranked = [...positions].sort(
    (a, b) => Number(isNote(a)) - Number(isNote(b)) || Number(b.isFirm) - Number(a.isFirm),
  );
  const kinds = uniqueBy(ranked, (position) =>
    JSON.stringify([heldBy(position), reachKeyOf(position.statement.file), isNote(position), settingsOf(position).all]),
  );
  return [...new Set([...uniqueBy(ranked, heldBy), ...kinds, ...ranked])].slice(0, MAX_OPPONENTS);
}

function disputeOver(matter: Matter, topic: string, all: Position[]): Dispute[] {
  if (new Set(all.map(heldBy)).size < 2) return [];
  const positions = all.filter((position) => !isOnlyQuoted(position) && !isInWeakPlace(position));
  const opponents = opponentsAmong(positions);
  const pairs = positions.flatMap((position) => {
    const others = opponents.filter((other) => opposes(matter, position, other));
    const other = others.find((candidate) => !isNote(candidate)) ?? others[0];
    return other ? [[position, other] as const] : [];
  });
  const againstInstruction = pairs.filter(([position, other]) => isNote(position) && !isNote(other));
  const candidates = againstInstruction.length > 0 ? againstInstruction : pairs;
  const first = candidates.find((pair) => pair.every(({ isFirm }) => isFirm)) ?? candidates[0];
  if (!first) return [];
  const rest = pairs
    .map(([position]) => position)
    .filter((position) => !first.includes(position) && !(matter.isProvedByOne && position.stance === "for"));
  const areOpposed = first[0].stance !== first[1].stance || first.every(({ isOrder }) => isOrder);
  const among = areOpposed ? "contradiction" : "disagreement";
  return [{ kind: againstInstruction.length > 0 ? "instruction-conflict" : among, topic, sides: [...first, ...rest] }];
}

function withoutRepeats(disputes: readonly Dispute[]): Dispute[] {
  const disputed = new Map<Statement, Span[]>();
  const isDisputed = ({ statement, span }: Position): boolean =>
    disputed.get(statement)?.some((other) => overlaps(other, span)) ?? false;
  return disputes.filter(({ sides }) => {
    if (new Set(sides.filter(isDisputed).map(heldBy)).size > 1) return false;
    for (const { statement, span } of sides) disputed.set(statement, [...(disputed.get(statement) ?? []), span]);
    return true;
  });
}

export const disputesOf = memoize((facts: Facts): Dispute[] => {
  const passages = passagesOf(facts);
  const disputes = MATTERS.flatMap((matter) =>
    [...groupBy(matter.read(passages, facts), ({ topic }) => topic)].flatMap(([topic, positions]) =>
      disputeOver(matter, topic, positions),
    ),
  );
  return withoutRepeats(disputes);
});
