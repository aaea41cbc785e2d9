import * as z from "zod";

/** What an analyzer from the user's configuration prints. */
export const analyzerReply = z.array(z.object({ path: z.string(), name: z.string(), imports: z.array(z.string()) }));
