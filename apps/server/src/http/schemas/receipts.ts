import * as z from "zod";

const mark = z.tuple([z.int(), z.int()]);
const position = z.object({ line: z.int(), column: z.int(), endLine: z.int(), endColumn: z.int() });

export const receipt = z.discriminatedUnion("source", [
  z.object({ source: z.enum(["instruction", "note"]), file: z.string(), ...position.shape, quote: z.string(), mark }),
  z.object({
    source: z.literal("code"),
    file: z.string(),
    ...position.partial().shape,
    quote: z.string(),
    mark: mark.optional(),
  }),
  z.object({ source: z.literal("git"), commit: z.string(), date: z.string().optional(), quote: z.string() }),
]);

export const excerpt = z.object({
  firstLine: z.int().describe("The number of the first line of `text`."),
  text: z.string(),
  mark: mark.describe("The disputed words within `text`."),
});
