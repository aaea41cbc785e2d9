import type { ScriptReference } from "../../claims/claim.ts";
import type { FileIndex } from "../../tree/file-index.ts";

/** What one file lets a runner run. */
export interface Definitions {
  names: string[];
  /** Names that a pattern or a file out of reach may supply. */
  mayHave?: (name: string) => boolean;
  /** Programs that its dependencies supply, which only some runners take in place of a script. */
  programs?: (name: string) => boolean;
  /** Whether a command may read the words after its name as its arguments. */
  takesArguments?: boolean;
  /** Files whose names count as its own, each from its folder and with what is put before those names. */
  includes?: { path: string; prefix: string }[];
  /** What a workspace filter calls it. */
  packageName?: string | undefined;
}

export interface Manifest extends Definitions {
  path: string;
  text: string;
}

/** "likely": absent from the manifests, and nothing suggests that it comes from anywhere else. */
export type Answer = "found" | "absent" | "likely" | "unknown";

/** How one ecosystem defines commands. */
export interface Toolchain {
  manifest: RegExp;
  /** For the report, when `read` throws. */
  format: string;
  read(text: string, path: string): Definitions | Promise<Definitions>;
  /** What a removed line must hold to have defined a command, where other lines look much the same. */
  definition?: RegExp;
  /** What a name that no manifest defines is, where the toolchain knows better than the general rule. */
  judge?(reference: ScriptReference, manifests: readonly Manifest[], index: FileIndex): Answer | undefined;
}

export const ANY_NAME = (): boolean => true;
