import { type Agent, borrowed, type Cap, index, notes, procedures, rules, type Terms } from "./place.ts";
import { SCOPING } from "./scoping.ts";

/** The day on which the table was last compared with the vendors' documentation. */
export const TABLE_DATE = "2026-12-25";

const CLAUDE_CAPS: Cap[] = [
  { max: 4 * 1024 * 1024, unit: "bytes", excess: "skipped", confirmed: true },
  // Larger on a model with a larger window.
  { max: 40_000, unit: "characters", later: true },
];
const INDEX_CAPS: Cap[] = [
  { max: 200, unit: "lines", confirmed: true },
  { max: 25_000, unit: "characters", excess: "whole-lines", certainBytes: 25_600 },
];
const CLAUDE_FILES = ["CLAUDE.md", ".claude/CLAUDE.md", "CLAUDE.local.md"];
const CLAUDE: Terms = { caps: CLAUDE_CAPS };
const CLAUDE_RULE: Terms = { ...CLAUDE, scoping: SCOPING.claude };
const CLAUDE_FALLBACK: Terms = { ...CLAUDE, hiddenBy: { globs: CLAUDE_FILES, above: true } };
const SUBAGENT_INDEX: Terms = { when: "its subagent starts", caps: INDEX_CAPS };
/** Nothing says that the folder is linked to the memory folder, though that is what it is for. */
const COMMITTED_INDEX: Terms = {
  when: "its folder is linked to the memory folder",
  caps: INDEX_CAPS.map(({ confirmed: _, certainBytes: __, ...cap }) => cap),
};

const CODEX: Terms = { notBelow: true, caps: [{ max: 32_768, unit: "bytes", pooled: true, confirmed: true }] };
const WINDSURF_RULE: Terms = { scoping: SCOPING.windsurf, caps: [{ max: 12_000, unit: "characters" }] };
const IN_MODE: Terms = { when: "its mode is chosen" };
const ROOT: Terms = { rootOnly: true };
const SKILLS: Terms = { borrowed: true };

const OPENCLAW_POOL: Cap = { max: 60_000, unit: "characters", pooled: true };
const WORKSPACE: Terms = { rootOnly: true, beside: ["SOUL.md"] };
const bootstrap = (max = 20_000): Terms => ({ ...WORKSPACE, caps: [{ max, unit: "characters" }, OPENCLAW_POOL] });
const unless = (...globs: string[]): Terms => ({ hiddenBy: { globs, above: true, intended: true } });

const TABLE = {
  claude: {
    name: "Claude Code",
    strips: true,
    imports: { opening: "@", hops: 4 },
    above: "everywhere",
    home: { path: ".claude", variable: "CLAUDE_CONFIG_DIR" },
    system: ["etc/claude-code", "Library/Application Support/ClaudeCode", "Program Files/ClaudeCode"].map((folder) =>
      rules(`${folder}/CLAUDE.md`, CLAUDE),
    ),
    user: [
      rules("CLAUDE.md", CLAUDE),
      rules("rules/**/*.md", CLAUDE_RULE),
      ...["skills/*/SKILL.md", "agents/**/*.md", "commands/**/*.md"].map((glob) => procedures(glob)),
      index("agent-memory/*/MEMORY.md", SUBAGENT_INDEX),
      notes("agent-memory/**/*.md"),
    ],
    project: [
      rules("CLAUDE.md", CLAUDE),
      rules(".claude/CLAUDE.md", CLAUDE),
      borrowed("AGENTS.md", CLAUDE_FALLBACK),
      rules(".claude/AGENTS.md", CLAUDE_FALLBACK),
      rules(".claude/rules/**/*.md", CLAUDE_RULE),
      rules("CLAUDE.local.md", CLAUDE),
      procedures(".claude/skills/**/SKILL.md"),
      procedures(".claude/{agents,commands}/**/*.md"),
      index(".claude/{agent-memory,agent-memory-local}/*/MEMORY.md", SUBAGENT_INDEX),
      notes(".claude/memory/MEMORY.md", COMMITTED_INDEX),
      notes(".claude/{memory,agent-memory,agent-memory-local}/**/*.md"),
    ],
    memory: [index("MEMORY.md", { caps: INDEX_CAPS, noImports: true }), notes("**/*.md")],
  },
  codex: {
    name: "Codex",
    above: "repository",
    home: { path: ".codex", variable: "CODEX_HOME" },
    system: [procedures("etc/codex/skills/*/SKILL.md")],
    user: [
      rules("AGENTS.override.md"),
      rules("AGENTS.md", { hiddenBy: { globs: ["AGENTS.override.md"], unlessEmpty: true } }),
      index("memories/memory_summary.md"),
      notes("memories/MEMORY.md"),
      procedures("prompts/*.md"),
      procedures("~/.agents/skills/*/SKILL.md"),
    ],
    project: [
      rules("AGENTS.override.md", CODEX),
      rules("AGENTS.md", { ...CODEX, hiddenBy: { globs: ["AGENTS.override.md"] } }),
      procedures(".agents/skills/**/SKILL.md", { notBelow: true }),
      procedures(".codex/{agents/*.toml,skills/**/SKILL.md}", { notBelow: true }),
    ],
  },
  gemini: {
    name: "Gemini CLI",
    imports: { opening: "@", hops: 5 },
    above: "repository",
    home: { path: "", variable: "GEMINI_CLI_HOME" },
    user: [
      rules(".gemini/GEMINI.md"),
      ...["skills/*/SKILL.md", "agents/*.md", "commands/**/*.toml"].map((glob) => procedures(`.gemini/${glob}`)),
      procedures("~/.agents/skills/*/SKILL.md", SKILLS),
    ],
    project: [
      rules("GEMINI.md"),
      procedures(".gemini/{skills/**/SKILL.md,agents/*.md,commands/**/*.toml}"),
      procedures(".agents/skills/**/SKILL.md", SKILLS),
    ],
    memory: [index("MEMORY.md"), notes("**/*.md")],
  },
  cursor: {
    name: "Cursor",
    project: [
      rules(".cursor/rules/**/*.mdc", { scoping: SCOPING.cursor }),
      rules(".cursor/rules/**/*.md", { wants: ".mdc" }),
      borrowed("AGENTS.md"),
      borrowed("CLAUDE.md", ROOT),
      rules(".cursorrules", { notBelow: true }),
      procedures(".cursor/{skills/**/SKILL.md,agents/*.md,commands/*.md}"),
      ...[".agents", ".claude", ".codex"].map((folder) => procedures(`${folder}/skills/**/SKILL.md`, SKILLS)),
      procedures(".claude/agents/**/*.md", SKILLS),
    ],
  },
  copilot: {
    name: "Copilot",
    dropsCopies: true,
    imports: { opening: "@", hops: Infinity },
    home: { path: ".copilot", variable: "COPILOT_HOME" },
    user: [
      rules("copilot-instructions.md"),
      rules("instructions/**/*.instructions.md", { scoping: SCOPING.copilot, noImports: true }),
      borrowed("~/.claude/CLAUDE.md"),
      borrowed("~/.claude/rules/**/*.md", { scoping: SCOPING.claude, noImports: true }),
      procedures("skills/*/SKILL.md"),
    ],
    project: [
      rules(".github/copilot-instructions.md", { notBelow: true }),
      rules(".github/instructions/**/*.instructions.md", { scoping: SCOPING.copilot, noImports: true }),
      ...["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md"].map((glob) => borrowed(glob)),
      borrowed("GEMINI.md", { when: "Copilot runs in a terminal", noImports: true }),
      borrowed(".claude/rules/**/*.md", { ...ROOT, scoping: SCOPING.claude, noImports: true }),
      procedures(".github/{skills/**/SKILL.md,agents/*.agent.md,prompts/*.prompt.md}"),
      ...[".agents", ".claude"].map((folder) => procedures(`${folder}/skills/**/SKILL.md`, SKILLS)),
    ],
  },
  windsurf: {
    name: "Windsurf",
    system: [rules("etc/devin/rules/*.md"), rules("etc/windsurf/rules/*.md")],
    user: [rules(".codeium/windsurf/memories/global_rules.md", { caps: [{ max: 6000, unit: "characters" }] })],
    project: [
      ...[".devin", ".windsurf"].flatMap((folder) => [
        rules(`${folder}/rules/**/*.md`, WINDSURF_RULE),
        procedures(`${folder}/{skills/**/SKILL.md,workflows/*.md}`),
      ]),
      rules(".windsurfrules"),
      borrowed("AGENTS.md"),
    ],
  },
  cline: {
    name: "Cline",
    user: [
      rules("Documents/Cline/Rules/**/*.{md,txt}", { scoping: SCOPING.cline }),
      rules("Cline/Rules/**/*.{md,txt}", { scoping: SCOPING.cline }),
      rules(".agents/AGENTS.md"),
    ],
    project: [
      rules(".clinerules"),
      procedures(".clinerules/workflows/*.md"),
      rules(".clinerules/**/*.{md,txt}", { scoping: SCOPING.cline }),
      rules(".cline/rules/**/*.{md,txt}", { scoping: SCOPING.cline }),
      ...["AGENTS.md", ".cursorrules", ".windsurfrules"].map((glob) => borrowed(glob, ROOT)),
    ],
  },
  roo: {
    name: "Roo Code",
    user: [rules(".roo/rules/**"), procedures(".roo/rules-*/**", IN_MODE)],
    project: [
      procedures(".roo/rules-*/**", IN_MODE),
      procedures(".roorules-*", IN_MODE),
      borrowed("AGENTS.md", ROOT),
      rules("AGENT.md", { ...ROOT, ...unless("AGENTS.md") }),
      rules(".roo/rules/**"),
      rules(".roorules", { hiddenBy: { globs: [".roo/rules/**"] } }),
      borrowed(".clinerules", { ...ROOT, ...unless(".roo/rules/**", ".roorules") }),
    ],
  },
  kilo: {
    name: "Kilo Code",
    reported: true,
    user: [
      rules(".config/kilo/AGENTS.md"),
      borrowed(".claude/CLAUDE.md", unless(".config/kilo/AGENTS.md")),
      rules(".kilocode/rules/**/*.md"),
    ],
    project: [
      borrowed("AGENTS.md"),
      borrowed("CLAUDE.md", unless("AGENTS.md")),
      rules(".kilocoderules"),
      ...[".kilocode", ".kilo"].flatMap((folder) => [
        notes(`${folder}/rules/memory-bank/**/*.md`),
        rules(`${folder}/rules/**/*.md`),
        procedures(`${folder}/rules-*/**/*.md`, IN_MODE),
      ]),
    ],
  },
  kiro: {
    name: "Kiro",
    reported: true,
    imports: { opening: "#[[file:", hops: Infinity },
    user: [rules(".kiro/steering/*.md", { scoping: SCOPING.kiro })],
    project: [
      rules(".kiro/steering/**/*.md", { scoping: SCOPING.kiro }),
      borrowed("AGENTS.md", ROOT),
      procedures(".kiro/skills/**/SKILL.md"),
    ],
  },
  opencode: {
    name: "OpenCode",
    reported: true,
    above: "repository",
    user: [rules(".config/opencode/AGENTS.md"), borrowed(".claude/CLAUDE.md", unless(".config/opencode/AGENTS.md"))],
    project: [
      borrowed("AGENTS.md"),
      borrowed("CLAUDE.md", unless("AGENTS.md")),
      rules("CONTEXT.md", {
        ...ROOT,
        beside: ["opencode.json", "opencode.jsonc"],
        ...unless("AGENTS.md", "CLAUDE.md"),
      }),
    ],
  },
  aider: {
    name: "Aider",
    project: [rules("CONVENTIONS.md", { ...ROOT, beside: [".aider.conf.yml"], when: "it is given with --read" })],
  },
  serena: {
    name: "Serena",
    user: [notes(".serena/memories/global/**/*.md")],
    project: [notes(".serena/memories/**/*.md")],
  },
  openclaw: {
    name: "OpenClaw",
    reported: true,
    project: [
      borrowed("AGENTS.md", bootstrap()),
      ...["SOUL.md", "IDENTITY.md", "TOOLS.md", "HEARTBEAT.md"].map((glob) => rules(glob, bootstrap())),
      rules("USER.md", bootstrap(4000)),
      rules("BOOTSTRAP.md", { ...bootstrap(), when: "it runs for the first time" }),
      index("MEMORY.md", { ...bootstrap(), borrowed: true }),
      notes("memory/**/*.md", { ...WORKSPACE, borrowed: true }),
      procedures("skills/*/SKILL.md", WORKSPACE),
    ],
  },
} satisfies Record<string, Agent>;

export type AgentId = keyof typeof TABLE;
export type Agents = Record<AgentId, Agent>;

/** What each agent loads, before its settings are taken into account. docs/loading.md says how to add a row. */
export const AGENTS: Agents = TABLE;

export const AGENT_IDS = Object.keys(TABLE) as [AgentId, ...AgentId[]];

export const AGENT_NAMES = Object.fromEntries(AGENT_IDS.map((id) => [id, TABLE[id].name])) as Record<AgentId, string>;
