import type { ProgramSettings, ServiceSettings } from "@pilecheck/core/model/settings";
import type { Ask, Program, Service } from "./provider.ts";

// An SDK is loaded by the first call that needs it.

interface ProgramType {
  load(): Promise<{ ask: Ask<Program> }>;
  command?: string;
  family?: string;
}

interface ServiceType {
  load(): Promise<{ ask: Ask<Service> }>;
  url?: string;
  /** Only a hosted service has one. */
  keyVariable?: string;
  contextTokens?: number;
}

export const PROGRAMS: Record<ProgramSettings["type"], ProgramType> = {
  command: { load: () => import("./command.ts") },
  claude: { load: () => import("./claude.ts"), command: "claude", family: "anthropic" },
  codex: { load: () => import("./codex.ts"), command: "codex", family: "openai" },
};

const openai: ServiceType["load"] = () => import("./openai.ts");

export const SERVICES: Record<ServiceSettings["type"], ServiceType> = {
  anthropic: {
    load: () => import("./anthropic.ts"),
    url: "https://api.anthropic.com",
    keyVariable: "ANTHROPIC_API_KEY",
  },
  openai: { load: openai, url: "https://api.openai.com/v1", keyVariable: "OPENAI_API_KEY" },
  xai: { load: openai, url: "https://api.x.ai/v1", keyVariable: "XAI_API_KEY" },
  ollama: { load: () => import("./ollama.ts"), url: "http://localhost:11434", contextTokens: 32_768 },
  lmstudio: { load: openai, url: "http://localhost:1234/v1" },
  llamacpp: { load: openai, url: "http://localhost:8080/v1" },
  "openai-compatible": { load: openai },
};

const FAMILIES: [family: string, id: RegExp][] = [
  ["anthropic", /claude/i],
  ["deepseek", /deepseek/i],
  ["openai", /gpt|^o\d/i],
  ["xai", /grok/i],
  ["google", /gemini|gemma/i],
  ["qwen", /qwen|qwq/i],
  ["mistral", /[a-z]stral|mixtral/i],
  ["meta", /llama/i],
];

/** All unknown models count as one family, so that two of them never pass for a cross-check. */
export function familyOf(modelId = ""): string {
  return FAMILIES.find(([, id]) => id.test(modelId))?.[0] ?? "unknown";
}
