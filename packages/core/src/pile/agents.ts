export const AGENT_NAMES = {
  claude: "Claude Code",
  codex: "Codex",
  gemini: "Gemini CLI",
  cursor: "Cursor",
  copilot: "Copilot",
  windsurf: "Windsurf",
  cline: "Cline",
  roo: "Roo Code",
  kilo: "Kilo Code",
  kiro: "Kiro",
  opencode: "OpenCode",
  aider: "Aider",
  serena: "Serena",
  openclaw: "OpenClaw",
} as const;

export type AgentId = keyof typeof AGENT_NAMES;
