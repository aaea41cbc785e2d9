export const TIERS = ["event", "daily", "weekly", "monthly"] as const;
export type Tier = (typeof TIERS)[number];

export const JOBS = [...TIERS, "digest"] as const;
export type Job = (typeof JOBS)[number];

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

export interface TierRules {
  /** For this long after a run, the tier is skipped. */
  restMs: number;
  /** Models may read files that have not changed. */
  wholePile: boolean;
  acrossProjects: boolean;
  fixes: boolean;
}

export const RULES: Record<Tier, TierRules> = {
  event: { restMs: 2 * MINUTE_MS, wholePile: false, acrossProjects: false, fixes: false },
  daily: { restMs: 6 * HOUR_MS, wholePile: false, acrossProjects: false, fixes: false },
  weekly: { restMs: 48 * HOUR_MS, wholePile: true, acrossProjects: false, fixes: true },
  monthly: { restMs: 7 * 24 * HOUR_MS, wholePile: true, acrossProjects: true, fixes: true },
};
