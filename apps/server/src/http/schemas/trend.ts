import * as z from "zod";
import { count, pageQuery } from "./common.ts";

export const origin = z.enum(["git", "run"]);

export const trendQuery = pageQuery.extend({
  limit: pageQuery.shape.limit.unwrap().default(1000),
  weeks: z.coerce.number().int().min(1).max(520).default(26),
  origin: origin.optional(),
});

export const trendWeek = z.object({
  week: z.string().describe("An ISO week in UTC, as 2026-W31."),
  red: count,
  yellow: count,
  bytes: count.describe("The size of the pile."),
  origin,
});
