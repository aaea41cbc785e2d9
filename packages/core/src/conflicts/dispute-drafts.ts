import { cite, type Draft, type Facts } from "../checks/check.ts";
import { uniqueBy } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { type Dispute, disputesOf } from "./disputes.ts";
import { inOneFile, type Position } from "./position.ts";
import { reachKeyOf } from "./scope/reach.ts";

/** More places than this add nothing to the proof, and bury it. */
const MAX_RECEIPTS = 12;

const ORIGINS: Record<PileFile["origin"], string> = {
  user: " (for all your projects)",
  ancestor: " (for all projects below it)",
  memory: " (the agent's note on this project)",
  project: "",
};

function messageOf([a, b]: Dispute["sides"]): string {
  const [here, there] = [a.statement.file, b.statement.file];
  const named = ({ path, origin }: PileFile): string => path + (here.origin === there.origin ? "" : ORIGINS[origin]);
  return `${named(here)} ${a.says}, but ${here === there ? "it also" : named(there)} ${b.retort ?? b.says}`;
}

/** A file nearer to the work may override a wider default on purpose, so only equals make it certain. */
function isCertain([a, b]: Dispute["sides"]): boolean {
  return a.isFirm && b.isFirm && reachKeyOf(a.statement.file) === reachKeyOf(b.statement.file);
}

/** What one file mentions under two headings is mostly of two things, unless one line tells of a change. */
function isDoubtful([a, b]: Dispute["sides"]): boolean {
  const areApart = inOneFile(a, b) && a.statement.headings.join() !== b.statement.headings.join();
  return areApart && [a, b].every(({ passage }) => passage.standing === "current");
}

/** Each file's word on the matter comes before any file's repeats. */
function shown(sides: Dispute["sides"]): Position[] {
  const firsts = uniqueBy(sides, ({ statement, stance, object }) => `${stance} ${object} ${statement.file.path}`);
  return [...new Set([...firsts, ...sides])].slice(0, MAX_RECEIPTS);
}

export function disputeDrafts(facts: Facts, kind: Dispute["kind"], action: string): Draft[] {
  return disputesOf(facts)
    .filter((dispute) => dispute.kind === kind)
    .map(({ topic, sides }) => ({
      subject: [topic],
      severity: isCertain(sides) ? "red" : isDoubtful(sides) ? "info" : "yellow",
      message: messageOf(sides),
      action,
      cites: shown(sides).map(({ statement, span, stance, object }) => cite(statement, span, `${stance} ${object}`)),
    }));
}
