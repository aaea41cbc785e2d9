import * as z from "zod";
import { definePrompt, type Prompt } from "./prompt.ts";

/** Shows whether a model can be reached and keeps to a schema. */
export function trialPrompt(): Prompt<{ ready: boolean }> {
  return definePrompt({ role: "trial", version: 1, reply: z.object({ ready: z.boolean() }) }, [
    "This only tests the connection. Set `ready` to true.",
  ]);
}
