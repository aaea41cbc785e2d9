import { groupBy } from "@pilecheck/core/collections";
import { InputError } from "@pilecheck/core/errors";
import { addDays } from "../calendar.ts";
import { appendDecisions, type DecisionEvent, selectEventsOf } from "../db/finding-events.ts";
import { selectProjectIdsOf, selectWholeFindings } from "../db/finding-reads.ts";
import { updateFindings } from "../db/finding-writes.ts";
import type { Db } from "../db/open.ts";
import { deriveStanding } from "../findings/standing.ts";
import type { DecisionBody, FindingDetail } from "../http/api.ts";
import type { Context } from "./context.ts";
import { ConflictError, NotFoundError } from "./errors.ts";
import { getFinding } from "./findings.ts";

const DEFAULT_SNOOZE_DAYS = 7;

export type Decision = DecisionBody & { id: string };

export function decide(context: Context, id: string, decision: DecisionBody): FindingDetail {
  decideAll(context, [{ ...decision, id }]);
  return getFinding(context, id);
}

/** Saves all of them, or none. */
export function decideAll(context: Context, decisions: Decision[]): void {
  const now = context.now();
  const record = (db: Db): void => {
    const events = toEvents(db, decisions, now);
    appendDecisions(db, events);
    saveStandings(db, events);
  };
  context.db.transaction(record, { behavior: "immediate" });
  context.changes.emit({ type: "findings" });
}

function toEvents(db: Db, decisions: Decision[], now: Date): DecisionEvent[] {
  const ids = decisions.map(({ id }) => id);
  const wholes = new Map(selectWholeFindings(db, ids, now).map((whole) => [whole.row.id, whole]));
  const projectIds = selectProjectIdsOf(db, ids);
  return decisions.map((decision) => {
    const whole = wholes.get(decision.id);
    if (!whole || !projectIds.has(decision.id)) throw new NotFoundError("finding", decision.id);
    if (whole.row.state === "fixed") throw new ConflictError("This finding is fixed, so there is nothing to decide.");
    return {
      findingId: decision.id,
      at: now.toISOString(),
      event: decision.action,
      until: snoozeEnd(decision, now),
      reason: decision.reason?.trim() || null,
      covered: { severity: whole.row.severity, claimKeys: whole.texts.claimKeys },
    };
  });
}

/** One write for all findings that end up standing alike. */
function saveStandings(db: Db, decided: DecisionEvent[]): void {
  const events = selectEventsOf(
    db,
    decided.map(({ findingId }) => findingId),
  );
  const standings = decided.map(({ findingId, covered }) => ({
    findingId,
    standing: deriveStanding(events.get(findingId) ?? [], covered),
  }));
  for (const alike of groupBy(standings, ({ standing }) => JSON.stringify(standing)).values()) {
    const ids = alike.map(({ findingId }) => findingId);
    updateFindings(db, ids, alike[0].standing);
  }
}

function snoozeEnd({ action, until }: DecisionBody, now: Date): string | null {
  if (action !== "snooze") {
    if (until !== undefined) throw new InputError(`"until" belongs to a snooze. Leave it out to ${action}.`);
    return null;
  }
  const end = until === undefined ? addDays(now, DEFAULT_SNOOZE_DAYS) : new Date(until);
  if (end <= now) throw new InputError(`A snooze must end in the future, and ${until} has passed.`);
  // Ends are compared as text, which holds for years of four digits.
  if (end.getUTCFullYear() > 9999) throw new InputError("A snooze must end before the year 10000.");
  return end.toISOString();
}
