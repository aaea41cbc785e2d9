import type { Role } from "../report/types.ts";
import type { AgentId } from "./agents.ts";
import type { Loading } from "./pile.ts";

/** Somewhere that agents keep pile files. */
export interface Place {
  /** From the folder that the files speak for. */
  glob: string;
  agents: AgentId[];
  role: Role;
  /** Before the file's frontmatter and folder are taken into account. */
  loading: Loading;
  isProcedure?: true;
  /** The name is too common to count anywhere but in the project's root. */
  rootOnly?: true;
  /** It counts only when one of these files exists too. */
  beside?: string[];
}

type Limits = Pick<Place, "rootOnly" | "beside">;

function rules(glob: string, agents: AgentId[], limits: Limits = {}): Place {
  return { glob, agents, role: "instruction", loading: "start", ...limits };
}

function procedures(glob: string, agents: AgentId[], limits: Limits = {}): Place {
  return { glob, agents, role: "instruction", loading: "on-demand", isProcedure: true, ...limits };
}

function index(glob: string, agents: AgentId[], limits: Limits = {}): Place {
  return { glob, agents, role: "note", loading: "start", ...limits };
}

function notes(glob: string, agents: AgentId[] = [], limits: Limits = {}): Place {
  return { glob, agents, role: "note", loading: "on-demand", ...limits };
}

const OPENCLAW_WORKSPACE: Limits = { rootOnly: true, beside: ["SOUL.md"] };

/** Of two rows that match a file, the first counts. */
export const PROJECT_PLACES: Place[] = [
  rules("CLAUDE.md", ["claude"]),
  rules("CLAUDE.local.md", ["claude"]),
  rules(".claude/CLAUDE.md", ["claude"]),
  rules(".claude/AGENTS.md", ["claude"]),
  rules(".claude/rules/**/*.md", ["claude"]),
  procedures(".claude/skills/**/SKILL.md", ["claude"]),
  procedures(".claude/{agents,commands}/**/*.md", ["claude"]),
  notes(".claude/{memory,agent-memory,agent-memory-local}/**/*.md", ["claude"]),

  rules("AGENTS.md", ["codex"]),
  rules("AGENTS.override.md", ["codex"]),
  procedures(".agents/skills/**/SKILL.md", ["codex", "gemini"]),
  procedures(".codex/agents/*.toml", ["codex"]),
  procedures(".codex/skills/**/SKILL.md", ["codex"]),

  rules("GEMINI.md", ["gemini"]),
  procedures(".gemini/skills/**/SKILL.md", ["gemini"]),
  procedures(".gemini/agents/*.md", ["gemini"]),
  procedures(".gemini/commands/**/*.toml", ["gemini"]),

  rules(".cursorrules", ["cursor"]),
  rules(".cursor/rules/**/*.{mdc,md}", ["cursor"]),
  procedures(".cursor/skills/**/SKILL.md", ["cursor"]),
  procedures(".cursor/{agents,commands}/*.md", ["cursor"]),

  rules(".github/copilot-instructions.md", ["copilot"]),
  rules(".github/instructions/**/*.instructions.md", ["copilot"]),
  procedures(".github/skills/**/SKILL.md", ["copilot"]),
  procedures(".github/{agents/*.agent.md,prompts/*.prompt.md}", ["copilot"]),

  rules(".windsurfrules", ["windsurf"]),
  ...[".windsurf", ".devin"].flatMap((folder) => [
    rules(`${folder}/rules/**/*.md`, ["windsurf"]),
    procedures(`${folder}/{skills/**/SKILL.md,workflows/*.md}`, ["windsurf"]),
  ]),

  rules(".clinerules", ["cline"]),
  procedures(".clinerules/workflows/*.md", ["cline"]),
  rules(".clinerules/**/*.{md,txt}", ["cline"]),
  rules(".cline/rules/**/*.{md,txt}", ["cline"]),

  rules("AGENT.md", ["roo"], { rootOnly: true }),
  rules(".roorules", ["roo"]),
  rules(".roo/rules/**", ["roo"]),
  procedures(".roo/rules-*/**", ["roo"]),
  procedures(".roorules-*", ["roo"]),

  rules(".kilocoderules", ["kilo"]),
  ...[".kilocode", ".kilo"].flatMap((folder) => [
    notes(`${folder}/rules/memory-bank/**/*.md`, ["kilo"]),
    rules(`${folder}/rules/**/*.md`, ["kilo"]),
    procedures(`${folder}/rules-*/**/*.md`, ["kilo"]),
  ]),

  rules(".kiro/steering/**/*.md", ["kiro"]),
  procedures(".kiro/skills/**/SKILL.md", ["kiro"]),

  rules("CONTEXT.md", ["opencode"], { rootOnly: true, beside: ["opencode.json", "opencode.jsonc"] }),
  rules("CONVENTIONS.md", ["aider"], { rootOnly: true, beside: [".aider.conf.yml"] }),
  notes(".serena/memories/**/*.md", ["serena"]),

  ...["SOUL", "IDENTITY", "USER", "BOOTSTRAP", "TOOLS", "HEARTBEAT"].map((name) =>
    rules(`${name}.md`, ["openclaw"], OPENCLAW_WORKSPACE),
  ),
  procedures("skills/*/SKILL.md", ["openclaw"], OPENCLAW_WORKSPACE),

  notes("memory-bank/**/*.md"),
  notes("memory/**/*.md", [], { beside: ["MEMORY.md", "memory/MEMORY.md", "SOUL.md"] }),
  index("MEMORY.md", []),
  ...["LOG.md", "NOW.md", "INDEX.md"].map((name) => notes(name, [], { rootOnly: true })),
];

/** What agents read from each folder above the project. */
export const ANCESTOR_PLACES: Place[] = PROJECT_PLACES.filter(({ glob }) =>
  /^(?:CLAUDE|AGENTS|GEMINI|\.claude\/(?:CLAUDE|AGENTS|rules))/.test(glob),
);

/** A folder of the user's own. `variable` names the environment variable that moves it. */
export interface UserFolder {
  path: string;
  variable?: string;
  places: Place[];
}

export const CLAUDE_FOLDER: UserFolder = {
  path: ".claude",
  variable: "CLAUDE_CONFIG_DIR",
  places: [
    rules("CLAUDE.md", ["claude"]),
    rules("rules/**/*.md", ["claude"]),
    procedures("skills/*/SKILL.md", ["claude"]),
    procedures("agents/**/*.md", ["claude"]),
    procedures("commands/**/*.md", ["claude"]),
    notes("agent-memory/**/*.md", ["claude"]),
  ],
};

/** Relative to the home folder. */
export const USER_FOLDERS: UserFolder[] = [
  CLAUDE_FOLDER,
  {
    path: ".codex",
    variable: "CODEX_HOME",
    places: [
      rules("AGENTS.override.md", ["codex"]),
      rules("AGENTS.md", ["codex"]),
      procedures("prompts/*.md", ["codex"]),
      index("memories/memory_summary.md", ["codex"]),
      notes("memories/MEMORY.md", ["codex"]),
    ],
  },
  {
    path: "",
    variable: "GEMINI_CLI_HOME",
    places: [
      rules(".gemini/GEMINI.md", ["gemini"]),
      procedures(".gemini/skills/*/SKILL.md", ["gemini"]),
      procedures(".gemini/agents/*.md", ["gemini"]),
      procedures(".gemini/commands/**/*.toml", ["gemini"]),
    ],
  },
  {
    path: ".copilot",
    variable: "COPILOT_HOME",
    places: [
      rules("copilot-instructions.md", ["copilot"]),
      rules("instructions/**/*.instructions.md", ["copilot"]),
      procedures("skills/*/SKILL.md", ["copilot"]),
    ],
  },
  {
    path: "",
    places: [
      rules(".agents/AGENTS.md", ["cline"]),
      procedures(".agents/skills/*/SKILL.md", ["codex", "gemini"]),
      rules(".codeium/windsurf/memories/global_rules.md", ["windsurf"]),
      rules("Documents/Cline/Rules/**/*.{md,txt}", ["cline"]),
      rules("Cline/Rules/**/*.{md,txt}", ["cline"]),
      rules(".roo/rules/**", ["roo"]),
      rules(".config/kilo/AGENTS.md", ["kilo"]),
      rules(".kilocode/rules/**/*.md", ["kilo"]),
      rules(".kiro/steering/*.md", ["kiro"]),
      rules(".config/opencode/AGENTS.md", ["opencode"]),
      notes(".serena/memories/global/**/*.md", ["serena"]),
    ],
  },
];

/** Relative to the root of the file system. */
export const SYSTEM_PLACES: Place[] = [
  rules("etc/claude-code/CLAUDE.md", ["claude"]),
  rules("Library/Application Support/ClaudeCode/CLAUDE.md", ["claude"]),
  rules("Program Files/ClaudeCode/CLAUDE.md", ["claude"]),
  procedures("etc/codex/skills/*/SKILL.md", ["codex"]),
  rules("etc/devin/rules/*.md", ["windsurf"]),
  rules("etc/windsurf/rules/*.md", ["windsurf"]),
];

/** Within the folder where an agent keeps its own notes on one project. */
export function memoryPlaces(agent: AgentId): Place[] {
  return [index("MEMORY.md", [agent]), notes("**/*.md", [agent])];
}

/** A file that the owner adds is a note, unless it has a place of its own. */
export const ADDED_PLACE: Place = notes("**");
