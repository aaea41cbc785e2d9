import type { Answer, ModelRequest } from "@pilecheck/core/model/model";

/** A program, with what it needs to run. */
export interface Program {
  words: string[];
  model: string | undefined;
  env: NodeJS.ProcessEnv;
}

/** A service, with every default filled in. */
export interface Service {
  url: string;
  model: string;
  key: string | undefined;
  maxOutputTokens: number;
  contextTokens: number | undefined;
  /** Hosted services take `max_completion_tokens`, and local servers `max_tokens`. */
  isHosted: boolean;
}

/** Each provider's file exports one of these as `ask`. It makes one call, and throws a ModelError for what it knows. */
export type Ask<Target> = (target: Target, request: ModelRequest) => Promise<Answer>;
