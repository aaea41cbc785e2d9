import { KINDS, SEVERITIES } from "@pilecheck/core/report/kinds";
import * as z from "zod";

export const kind = z.enum(KINDS);
export const severity = z.enum(SEVERITIES);
export const count = z.int().min(0);
export const timestamp = z.string().meta({ format: "date-time" });
export const idParams = z.object({ id: z.string() });

export const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  offset: z.coerce.number().int().min(0).default(0),
});

export const apiError = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

export const errorResponses = { "4xx": apiError, "5xx": apiError };

export const health = z.object({
  status: z.literal("ok"),
  name: z.literal("pilecheck"),
  instance: z.string().describe("Differs at every start of the server."),
});

export function listOf<Item extends z.ZodType>(item: Item): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodInt }> {
  return z.object({ items: z.array(item), total: count });
}

/** A query value that names one or several options, as `red,yellow`. */
export function anyOf<Option extends string>(options: readonly [Option, ...Option[]]): z.ZodType<Option[], string> {
  return z
    .string()
    .describe(`One or several of ${options.join(", ")}, joined by commas.`)
    .transform((text) => text.split(","))
    .pipe(z.array(z.enum(options)));
}
