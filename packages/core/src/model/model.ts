import type { PileFile } from "../pile/pile.ts";

/** What leaves the machine. Only the gate makes one. */
export interface ModelRequest {
  role: string;
  text: string;
  /** The JSON Schema of the reply. The text repeats it. */
  schema: Record<string, unknown>;
  signal: AbortSignal;
}

export interface Usage {
  inputTokens?: number | undefined;
  outputTokens?: number | undefined;
  /** In US dollars, where the provider says. */
  cost?: number | undefined;
}

export interface Answer extends Usage {
  text: string;
}

export interface Model {
  /** As reports show it. */
  name: string;
  /** Differs whenever the same prompt could get another reply. Replies are remembered by it. */
  identity: string;
  /** Judges of one family share their mistakes. */
  family: string;
  timeoutMs: number;
  /** The longest prompt that it takes, in characters, where that is known. */
  maxPromptLength?: number | undefined;
  /** In US dollars for a million tokens. */
  price?: { input: number; output: number } | undefined;
  ask(request: ModelRequest): Promise<Answer>;
}

/**
 * "busy" is worth a retry, "too-long" and "cut-off" a shorter prompt, and after "final" the model is not asked again.
 * "unanswered" is no fault: the prompt was only shown or written down.
 */
export type Fault = "failed" | "busy" | "too-long" | "cut-off" | "final" | "unanswered";

export class ModelError extends Error {
  override name = "ModelError";
  readonly fault: Fault;
  readonly details: { retryAfterMs?: number | undefined; usage?: Usage };

  constructor(fault: Fault, message: string, details: ModelError["details"] = {}) {
    super(message);
    this.fault = fault;
    this.details = details;
  }
}

/** A Map will do. */
export interface ReplyCache {
  get(key: string): string | undefined;
  set(key: string, reply: string): unknown;
}

export interface GateSettings {
  /** The most calls, retries included. */
  budget: number;
  concurrency: number;
  cache?: ReplyCache | undefined;
  signal?: AbortSignal | undefined;
}

export interface Progress {
  filesRead: number;
  files: number;
  stage: "reading" | "judging";
}

export const ROLES = ["extractor", "detector", "judge"] as const;

export interface ModelSetup extends GateSettings {
  /** Each role's model, then its fallbacks. A role with none is left out. */
  roles: Record<(typeof ROLES)[number], Model[]>;
  /** Further judges of red findings. */
  panel: Model[];
  /** The user's own words to the judge. */
  guidance?: string | undefined;
  /** The piles of other projects, under absolute paths. */
  otherProjects?: PileFile[] | undefined;
  /** Calls are spent on reading only these. The rest is answered from memory or left unread, and is not deferred. */
  changedFiles?: string[] | undefined;
  /** Uses remembered replies alone. Nothing new was asked for, so nothing counts as deferred. */
  replay?: boolean | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}
