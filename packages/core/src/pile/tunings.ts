import { unique } from "../collections.ts";
import type { AgentId } from "./agents.ts";
import { type Agent, type Place, rules } from "./place.ts";

/** What one settings file holds. */
export interface Layer {
  level: "user" | "project" | "system";
  values: unknown;
}

/** Paths start where the agent's places of that level do. Later ones win. */
export interface SettingsFiles {
  user?: string[];
  project: string[];
  system?: string[];
}

interface Tuning extends SettingsFiles {
  /** The parts of the agent's row that its settings change. */
  tune(agent: Agent, layers: Layer[], env: Record<string, string | undefined>): Partial<Agent>;
}

export function valueAt(values: unknown, ...keys: string[]): unknown {
  return keys.reduce(
    (value, key) => (typeof value === "object" && value ? Reflect.get(value, key) : undefined),
    values,
  );
}

export function setting(layers: readonly Layer[], ...keys: string[]): unknown {
  return layers.map(({ values }) => valueAt(values, ...keys)).findLast((value) => value !== undefined);
}

function texts(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === "string" && item !== "");
}

function fileNames(value: unknown): string[] {
  return unique(texts(value).filter((name) => /^[\w.][\w. -]*$/.test(name)));
}

function switchedOff(places: Place[] = [], never: string, applies: (place: Place) => boolean = () => true): Place[] {
  return places.map((place) => (applies(place) ? { ...place, never } : place));
}

function tuneClaude(agent: Agent, layers: Layer[], env: Record<string, string | undefined>): Partial<Agent> {
  const trusted = layers.filter(({ level }) => level !== "project");
  const mode = ["cc-plugin-agents-md@builtin", "agents-md@builtin"]
    .map((plugin) => setting(trusted, "pluginConfigs", plugin, "options", "instructionFiles"))
    .find((value) => value !== undefined);
  const why = `instructionFiles is set to ${mode}`;
  const isOff = ({ role, loading, hiddenBy }: Place): boolean =>
    mode === "managed-only" ? role === "instruction" && loading === "start" : mode === "claude-md" && !!hiddenBy;
  const loadsBoth = mode === "claude-md-and-agents-md";
  const forgets = setting(layers, "autoMemoryEnabled") === false || env.CLAUDE_CODE_DISABLE_AUTO_MEMORY === "1";
  return {
    user: switchedOff(agent.user, why, isOff),
    project: loadsBoth
      ? agent.project.map(({ hiddenBy: _, ...place }) => place)
      : switchedOff(agent.project, why, isOff),
    memory: switchedOff(agent.memory, "auto-memory is switched off", () => forgets),
    excludes: layers.flatMap(({ values }) => texts(valueAt(values, "claudeMdExcludes"))),
    ...(loadsBoth && { dropsCopies: true }),
  };
}

function tuneCodex(agent: Agent, layers: Layer[]): Partial<Agent> {
  const max = setting(layers, "project_doc_max_bytes");
  const documents = agent.project.filter(({ caps }) => caps);
  const caps = (documents[0]?.caps ?? []).map((cap) => (typeof max === "number" && max > 0 ? { ...cap, max } : cap));
  const own = documents.map(({ glob }) => glob);
  const names = unique([...own, ...fileNames(setting(layers, "project_doc_fallback_filenames"))]);
  const fallbacks = names
    .map((name, at) =>
      rules(name, { configured: true, notBelow: true, hiddenBy: { globs: names.slice(0, at), intended: true } }),
    )
    .slice(own.length);
  const capped = [...documents, ...fallbacks].map((place) => ({ ...place, caps }));
  const forgets = setting(layers, "features", "memories") !== true;
  return {
    user: switchedOff(agent.user, "memories are switched off", ({ role }) => forgets && role === "note"),
    project: [
      ...switchedOff(capped, "project_doc_max_bytes is 0", () => max === 0),
      ...agent.project.filter((place) => !place.caps),
    ],
  };
}

function tuneGemini(agent: Agent, layers: Layer[]): Partial<Agent> {
  const names = fileNames(setting(layers, "context", "fileName"));
  // The project's settings must not name a file of the user's.
  const usersNames = fileNames(
    setting(
      layers.filter(({ level }) => level === "user"),
      "context",
      "fileName",
    ),
  );
  return {
    user: [...(agent.user ?? []), ...usersNames.map((name) => rules(`.gemini/${name}`))],
    project: [...agent.project, ...names.map((name) => rules(name, { configured: true }))],
  };
}

/** For a setting that lists files to load. Only the user's own may name one outside the project, and none is fetched. */
function listedUnder(key: string): Tuning["tune"] {
  return (agent, layers) => {
    const listed = layers.flatMap(({ level, values }) =>
      texts(valueAt(values, key))
        .filter((path) => !path.includes("://"))
        .map((path) => ({ isUsers: level === "user" && /^~?\//.test(path), glob: path.replace(/^\.\//, "") })),
    );
    const places = (ofUser: boolean): Place[] =>
      listed
        .filter(({ isUsers }) => isUsers === ofUser)
        .map(({ glob }) => rules(glob, { named: true, rootOnly: true }));
    return { user: [...(agent.user ?? []), ...places(true)], project: [...agent.project, ...places(false)] };
  };
}

/** The settings that change what an agent loads. */
export const TUNINGS: Partial<Record<AgentId, Tuning>> = {
  claude: {
    user: ["settings.json"],
    project: [".claude/settings.json", ".claude/settings.local.json"],
    system: ["etc/claude-code", "Library/Application Support/ClaudeCode", "Program Files/ClaudeCode"].map(
      (folder) => `${folder}/managed-settings.json`,
    ),
    tune: tuneClaude,
  },
  codex: { user: ["config.toml"], project: [".codex/config.toml"], tune: tuneCodex },
  gemini: { user: [".gemini/settings.json"], project: [".gemini/settings.json"], tune: tuneGemini },
  kilo: {
    user: [".config/kilo/kilo.jsonc"],
    project: ["kilo.json", "kilo.jsonc", ".kilo/kilo.jsonc"],
    tune: listedUnder("instructions"),
  },
  opencode: {
    user: [".config/opencode/opencode.json", ".config/opencode/opencode.jsonc"],
    project: ["opencode.json", "opencode.jsonc"],
    tune: listedUnder("instructions"),
  },
  aider: { user: [".aider.conf.yml"], project: [".aider.conf.yml"], tune: listedUnder("read") },
};
