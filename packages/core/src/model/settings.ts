import * as z from "zod";

// Part of the user's configuration alone. A project must never name a command, an address or a key.

const common = z.strictObject({
  family: z.string().min(1).optional().describe("Who made the model. Without it, that is guessed from the model's id."),
  contextTokens: z
    .int()
    .min(2048)
    .optional()
    .describe("The model's window. Longer prompts are halved before they are sent."),
  timeoutSeconds: z.number().positive().max(3600).optional().describe("How long one call may take."),
  price: z
    .strictObject({ input: z.number().min(0), output: z.number().min(0) })
    .optional()
    .describe("US dollars for a million tokens."),
});

const program = common.extend({
  type: z.enum(["command", "claude", "codex"]),
  command: z
    .string()
    .min(1)
    .optional()
    .describe("The program and its arguments. For a preset, it replaces the program's name."),
  model: z.string().min(1).optional().describe("The model that a preset asks for."),
});

const service = common.extend({
  type: z.enum(["anthropic", "openai", "xai", "ollama", "lmstudio", "llamacpp", "openai-compatible"]),
  model: z.string().min(1),
  url: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The service's base address."),
  keyVariable: z
    .string()
    .regex(/^[A-Z_][A-Z0-9_]*$/, "Give the name of an environment variable, not the key")
    .optional()
    .describe("The environment variable that holds the key."),
  maxOutputTokens: z.int().positive().optional(),
});

const names = z.array(z.string().min(1));

const choice = z.strictObject({
  use: names.optional().describe("The model for every role, then its fallbacks."),
  roles: z
    .strictObject({ extractor: names.optional(), detector: names.optional(), judge: names.optional() })
    .optional()
    .describe("One role's model, then its fallbacks. An empty list leaves the role out."),
  panel: names.optional().describe("Further judges of red findings, from other families."),
  budget: z.int().min(0).optional().describe("The most calls in one run."),
});

export const modelSettingsSchema = choice.extend({
  providers: z
    .record(z.string().min(1), z.discriminatedUnion("type", [program, service]))
    .optional()
    .describe("Your models, by the names that you give them."),
  tiers: z.record(z.string().min(1), choice).optional().describe("The models and the budget of one schedule tier."),
  concurrency: z.int().min(1).max(16).optional().describe("How many calls run at once."),
  localOnly: z.boolean().optional().describe("Refuse every model but those on a loopback address."),
  acrossProjects: z.boolean().optional().describe("Let a deep audit send related sections of your other projects."),
  guidance: z
    .record(z.string(), z.string())
    .optional()
    .describe("Your words to the judge, by the project's absolute path."),
});

export type ModelSettings = z.infer<typeof modelSettingsSchema>;
export type ProgramSettings = z.infer<typeof program>;
export type ServiceSettings = z.infer<typeof service>;
export type ProviderSettings = ProgramSettings | ServiceSettings;
