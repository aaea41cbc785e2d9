import * as z from "zod";

export const change = z.object({
  type: z.enum(["projects", "run-started", "run-ended", "findings", "trend"]),
  projectId: z.string().optional(),
  runId: z.string().optional(),
});
