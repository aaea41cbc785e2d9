import * as z from "zod";
import { CHANNEL_NAMES } from "../../delivery/channel.ts";
import { JOBS } from "../../schedule/tiers.ts";
import { count, timestamp } from "./common.ts";

const fault = z.string().nullable();

const job = z.object({
  name: z.enum(JOBS),
  when: z.string(),
  last: z
    .object({ startedAt: timestamp, status: z.enum(["running", "ok", "failed", "skipped"]), error: fault })
    .nullable(),
  next: timestamp.nullable(),
  overdueSince: timestamp.nullable(),
});

const channel = z.object({
  name: z.enum(CHANNEL_NAMES),
  waiting: count,
  refused: count,
  lastSent: timestamp.nullable(),
  retryAt: timestamp.nullable(),
  fault,
});

export const checkup = z.object({
  faults: z.array(z.string()).describe("Settings that cannot be read."),
  jobs: z.array(job),
  outbox: z.array(channel),
  providers: z.array(z.object({ name: z.string(), kind: z.string(), fault })),
  places: z.array(z.object({ what: z.string(), path: z.string(), exists: z.boolean() })),
});

export const trialBody = z.strictObject({ of: z.enum(["provider", "channel"]), name: z.string() });
export const trial = z.object({ ok: z.boolean(), detail: z.string() });
