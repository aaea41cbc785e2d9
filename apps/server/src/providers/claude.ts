import { ModelError } from "@pilecheck/core/model/model";
import { jsonIn } from "@pilecheck/core/model/reply";
import * as z from "zod";
import { anthropicUsage, faultOf } from "./faults.ts";
import type { Ask, Program } from "./provider.ts";
import { runProgram } from "./run-program.ts";

// Not --bare, which would drop a subscription's login.
const NO_TOOLS_OR_MEMORY = ["--safe-mode", "--tools", "", "--strict-mcp-config", "--no-session-persistence"];

/** Without the first, an @path in a note would be replaced by that file, after redaction. */
const ENVIRONMENT = { CLAUDE_CODE_DISABLE_ATTACHMENTS: "1", CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1" };

const SYSTEM_PROMPT = "You examine the text that you are given, and reply in JSON.";

const count = z.number().nullish();

const envelope = z.object({
  subtype: z.string(),
  is_error: z.boolean().optional(),
  api_error_status: count,
  result: z.string().optional(),
  errors: z.array(z.string()).optional(),
  structured_output: z.unknown().optional(),
  total_cost_usd: z.number().optional(),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      cache_creation_input_tokens: count,
      cache_read_input_tokens: count,
    })
    .optional(),
});

export const ask: Ask<Program> = async ({ words, model, env }, { text, schema, signal }) => {
  const format = ["--system-prompt", SYSTEM_PROMPT, "--output-format", "json", "--json-schema", JSON.stringify(schema)];
  const { stdout, failure } = await runProgram({
    words: [...words, "-p", ...NO_TOOLS_OR_MEMORY, ...format, ...(model ? ["--model", model] : [])],
    env: { ...env, ...ENVIRONMENT },
    input: text,
    signal,
  });
  // A failure within the run, such as a missing login, comes on stdout.
  const { data } = envelope.safeParse(jsonIn(stdout));
  if (!data) throw new ModelError("failed", failure ?? "it printed no result");
  const usage = { ...anthropicUsage(data.usage), cost: data.total_cost_usd };
  if (failure || data.is_error || data.subtype !== "success") {
    const why = data.result || data.errors?.join("; ") || failure || data.subtype;
    throw new ModelError(faultOf(data.api_error_status ?? 0, why), why, { usage });
  }
  return { text: data.structured_output ? JSON.stringify(data.structured_output) : (data.result ?? ""), ...usage };
};
