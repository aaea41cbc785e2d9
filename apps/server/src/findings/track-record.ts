import type { Level } from "@pilecheck/core/config/config";
import { addDays } from "../calendar.ts";
import type { Action } from "./vocabulary.ts";

const PROMOTION = { days: 14, decisions: 30, percentWrong: 5 };
const WARNING_PERCENT = 10;

export interface TrackRecord {
  decisions: number;
  wrong: number;
  /** When the check made its first finding. */
  since: string | null;
}

export interface LastDecision {
  event: Action;
  reason: string | null;
}

/** A rejection with no reason counts as wrong, since a check must not be promoted on rejections. */
export function judgementOf(decision: LastDecision | undefined): "right" | "wrong" | null {
  if (decision?.event === "accept") return "right";
  if (decision?.event !== "reject") return null;
  return /^intend|^intention/i.test(decision.reason ?? "") ? "right" : "wrong";
}

export function adviceOn(level: Level, { decisions, wrong, since }: TrackRecord, now: Date): "promote" | "warn" | null {
  if (100 * wrong > WARNING_PERCENT * decisions) return "warn";
  const isTried = since !== null && addDays(new Date(since), PROMOTION.days) <= now && decisions >= PROMOTION.decisions;
  return level === "shadow" && isTried && 100 * wrong <= PROMOTION.percentWrong * decisions ? "promote" : null;
}
