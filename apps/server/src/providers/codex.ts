import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ModelError } from "@pilecheck/core/model/model";
import { jsonIn } from "@pilecheck/core/model/reply";
import * as z from "zod";
import { inEmptyFolder } from "./empty-folder.ts";
import { faultOf } from "./faults.ts";
import type { Ask, Program } from "./provider.ts";
import { runProgram } from "./run-program.ts";

// Codex has no one switch for its tools. `-c features.NAME=false` is what --disable does, without its refusal of a name
// that this version lacks.
const NO_TOOLS_OR_MEMORY = [
  ...["--ephemeral", "--skip-git-repo-check", "--ignore-user-config", "--ignore-rules", "--sandbox", "read-only"],
  ...["--disable", "shell_tool", "--disable", "unified_exec"],
  ...["apps", "plugins", "hooks", "memories", "view_image"].flatMap((feature) => ["-c", `features.${feature}=false`]),
  ...["-c", 'web_search="disabled"', "-c", "project_doc_max_bytes=0"],
];

/** Any other item is the use of a tool. */
const HARMLESS_ITEMS = ["agent_message", "reasoning", "todo_list", "error"];

const event = z.object({
  type: z.string(),
  message: z.string().optional(),
  error: z.object({ message: z.string() }).optional(),
  item: z.object({ type: z.string(), text: z.string().optional() }).optional(),
  usage: z.object({ input_tokens: z.number(), output_tokens: z.number() }).optional(),
});

export const ask: Ask<Program> = async ({ words, model, env }, { text, schema, signal }) => {
  const { stdout, failure } = await inEmptyFolder(async (folder) => {
    const schemaFile = join(folder, "reply.schema.json");
    await writeFile(schemaFile, JSON.stringify(schema));
    const args = [
      "exec",
      ...NO_TOOLS_OR_MEMORY,
      ...(model ? ["--model", model] : []),
      "--output-schema",
      schemaFile,
      "--json",
      "-",
    ];
    return runProgram({ words: [...words, ...args], env, input: text, signal });
  });
  const events = stdout.split("\n").flatMap((line) => event.safeParse(jsonIn(line)).data ?? []);
  const completed = events.find(({ type }) => type === "turn.completed");
  const usage = { inputTokens: completed?.usage?.input_tokens, outputTokens: completed?.usage?.output_tokens };
  const tool = events.find(({ item }) => item && !HARMLESS_ITEMS.includes(item.type))?.item;
  if (tool) throw new ModelError("final", `it used a tool (${tool.type}), so its reply was discarded`, { usage });
  const reply = events.findLast(({ type, item }) => type === "item.completed" && item?.type === "agent_message")?.item
    ?.text;
  if (completed && !failure && reply !== undefined) return { text: reply, ...usage };
  const fault = events.findLast(({ type }) => type === "turn.failed" || type === "error");
  const why = fault?.error?.message ?? fault?.message ?? failure ?? "it printed no reply";
  throw new ModelError(faultOf(0, why), why);
};
