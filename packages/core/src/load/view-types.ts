import type { AgentLoad } from "../report/types.ts";

export const LOAD_STATUSES = ["start", "conditional", "on-demand", "cut", "never"] as const;

export interface SectionView {
  title: string;
  line: number;
  bytes: number;
  generated: boolean;
}

export interface FileView {
  path: string;
  status: (typeof LOAD_STATUSES)[number];
  /** The condition, or the reason that it is cut or never loaded. */
  why: string | null;
  importedBy: string | null;
  hops: number;
  /** What reaches the model when the file is loaded. */
  bytes: number;
  startBytes: number;
  estimatedTokens: number;
  /** `line` is the first that is not loaded whole. */
  cut: { line: number; lostBytes: number; certain: boolean } | null;
  /** Of what is loaded at start. */
  sections: SectionView[];
}

export interface AgentView extends AgentLoad {
  /** Its rules are known from third parties only. */
  reported: boolean;
  /** Every file of the pile, in the order of loading. */
  items: FileView[];
}

export interface LoadView {
  folder: string;
  /** The root, and each folder that has files of its own. */
  folders: string[];
  windowBytes: number;
  rulesAsOf: string;
  agents: AgentView[];
}

/** A stretch of a file's text, with secrets masked, and what an agent does with it. */
export interface TextPart {
  fate: "loaded" | "stripped" | "lost";
  line: number;
  text: string;
}
