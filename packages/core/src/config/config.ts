import type { AnalyzerCommand, Probe } from "../evidence/instruments.ts";
import type { Role } from "../report/types.ts";

export type Level = "off" | "shadow" | "on";

/** Both layers of configuration, merged. docs/configuration.md describes each setting. */
export interface Config {
  include: string[];
  exclude: string[];
  /** The project's own `exclude`, which hides nothing from the `security` checks. */
  projectExclude: string[];
  roles: Record<string, Role>;
  levels: Record<string, Level>;
  aliases: Record<string, string[]>;
  glossary: Record<string, string[]>;
  distinct: string[][];
  rumorDays: number;
  rivals: Record<string, string[]>;
  startupWindowBytes: number;
  attachedMemory: string[];
  probes: Probe[];
  analyzers: AnalyzerCommand[];
  installedVersions: boolean;
  tidyThresholds: { archaeology?: number; density?: number };
  pinnedStrings: string[];
  unattendedFixes: boolean;
}

export type ConfigLayer = { [Key in keyof Config]?: Config[Key] | undefined };

export const PROJECT_CONFIG_FILE = "pilecheck.config.json";

export const DEFAULT_CONFIG: Config = {
  include: [],
  exclude: [],
  projectExclude: [],
  roles: {},
  levels: {},
  aliases: {},
  glossary: {},
  distinct: [],
  rumorDays: 30,
  rivals: {},
  startupWindowBytes: 25_000,
  attachedMemory: [],
  probes: [],
  analyzers: [],
  installedVersions: false,
  tidyThresholds: {},
  pinnedStrings: [],
  unattendedFixes: false,
};

function mergeSetting(earlier: unknown, later: unknown): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) return [...earlier, ...later];
  if (typeof earlier === "object" && typeof later === "object") return { ...earlier, ...later };
  return later ?? earlier;
}

/** Lists add up, tables merge by key, and otherwise the later layer wins. */
export function mergeConfig(...layers: ConfigLayer[]): Config {
  const merged = { ...DEFAULT_CONFIG };
  for (const key of Object.keys(merged) as (keyof Config)[]) {
    Object.assign(merged, { [key]: layers.map((layer): unknown => layer[key]).reduce(mergeSetting, merged[key]) });
  }
  return merged;
}
