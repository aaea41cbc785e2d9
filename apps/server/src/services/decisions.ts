import { InputError } from "@pilecheck/core/errors";
import { addDays } from "../calendar.ts";
import { appendDecision, selectEvents } from "../db/finding-events.ts";
import { updateFindings } from "../db/finding-writes.ts";
import { deriveStanding } from "../findings/standing.ts";
import type { DecisionBody, FindingDetail } from "../http/api.ts";
import type { Context } from "./context.ts";
import { ConflictError } from "./errors.ts";
import { getFinding, requireFinding } from "./findings.ts";

const DEFAULT_SNOOZE_DAYS = 7;

export function decide(context: Context, findingId: string, decision: DecisionBody): FindingDetail {
  const now = context.now();
  const record = (db: Context["db"]): void => {
    const { row, texts } = requireFinding({ ...context, db }, findingId);
    if (row.state === "fixed") throw new ConflictError("This finding is fixed, so there is nothing to decide.");
    const covered = { severity: row.severity, claimKeys: texts.claimKeys };
    appendDecision(db, {
      findingId,
      at: now.toISOString(),
      event: decision.action,
      until: snoozeEnd(decision, now),
      reason: decision.reason?.trim() || null,
      covered,
    });
    updateFindings(db, [findingId], deriveStanding(selectEvents(db, findingId), covered));
  };
  context.db.transaction(record, { behavior: "immediate" });
  return getFinding(context, findingId);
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
