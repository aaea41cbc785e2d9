import * as z from "zod";
import { count } from "./common.ts";
import { state } from "./findings.ts";

const spelling = z.object({
  text: z.string(),
  count,
  places: z.array(z.object({ file: z.string(), line: z.int() })),
  inCode: z.boolean().optional().describe("Whether the code spells it so. Absent when the code was not searched."),
});

export const cluster = z.object({
  findingId: z.string(),
  fingerprint: z.string(),
  state,
  spellings: z.array(spelling).describe("The most used first."),
});
