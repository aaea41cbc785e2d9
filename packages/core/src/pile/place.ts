import type { Role } from "../report/types.ts";
import type { Loading } from "./pile.ts";
import type { Scoping } from "./scoping.ts";

/** A limit on how much of a file reaches the model. */
export interface Cap {
  max: number;
  /** Characters are UTF-16 units. */
  unit: "lines" | "characters" | "bytes";
  /** The vendor documents the limit and what happens past it. */
  confirmed?: true;
  /** The vendor gives it in kilobytes, and the unit is only reported. So it is certain past this many bytes. */
  certainBytes?: number;
  /** All the files that have this cap spend it together, in order. */
  pooled?: true;
  /** What becomes of a file that is over it. Without this it is cut at the limit. */
  excess?: "whole-lines" | "skipped";
  /** It holds only for a file that is loaded after the start. */
  later?: true;
}

/** Other places of the same agent, by their globs, whose files keep this one from loading. */
export interface Rivals {
  globs: string[];
  /** They count in the folders above too, and not only in the same one. */
  above?: true;
  /** An empty rival hides nothing. */
  unlessEmpty?: true;
  /** The hidden file is there for another agent, so nothing is amiss. */
  intended?: true;
}

/** Somewhere that an agent reads files from, and on what terms. */
export interface Place {
  /** From the folder that the files speak for. */
  glob: string;
  role: Role;
  /** Before the file's frontmatter and folder are taken into account. */
  loading: Loading;
  isProcedure?: true;
  /** It counts in the project's root and nowhere else. */
  rootOnly?: true;
  /** It counts only when one of these files exists too. */
  beside?: string[];
  /** Another agent's file, which this one reads too. It is no sign that this agent is in use. */
  borrowed?: true;
  /** A setting names it, so it may be any kind of file. */
  named?: true;
  /** A setting added its name, so it is not looked for outside the project. */
  configured?: true;
  /** Below the starting folder it is never loaded. Without this it is, once the agent works there. */
  notBelow?: true;
  /** It is loaded only on this condition. */
  when?: string;
  /** Why it is never loaded. */
  never?: string;
  /** It looks like a rule, but the agent wants this extension. */
  wants?: string;
  noImports?: true;
  scoping?: Scoping;
  hiddenBy?: Rivals;
  caps?: Cap[];
}

export type Terms = Partial<Omit<Place, "glob">>;

export function rules(glob: string, terms: Terms = {}): Place {
  return { glob, role: "instruction", loading: "start", ...terms };
}

export function borrowed(glob: string, terms: Terms = {}): Place {
  return rules(glob, { borrowed: true, ...terms });
}

export function procedures(glob: string, terms: Terms = {}): Place {
  return { glob, role: "instruction", loading: "on-demand", isProcedure: true, ...terms };
}

export function index(glob: string, terms: Terms = {}): Place {
  return { glob, role: "note", loading: "start", ...terms };
}

export function notes(glob: string, terms: Terms = {}): Place {
  return { glob, role: "note", loading: "on-demand", ...terms };
}

/** A folder of the user's own, from the home folder. `variable` names the environment variable that moves it. */
export interface UserFolder {
  path: string;
  variable?: string;
}

/** One row of the table of agents. Places are in the order of loading, and of two that match a file the first counts. */
export interface Agent {
  name: string;
  /** Its rules are known from third parties only. */
  reported?: true;
  /** It removes frontmatter and block comments before it loads or measures a file. */
  strips?: true;
  /** Of several files with the same text it loads one. */
  dropsCopies?: true;
  imports?: { opening: string; hops: number };
  /** How far above the project it looks. */
  above?: "everywhere" | "repository";
  /** The folder that `user` starts from. Without one it is the home folder, which "~/" always stands for. */
  home?: UserFolder;
  /** From the root of the file system. */
  system?: Place[];
  user?: Place[];
  project: Place[];
  /** Within the folder where it keeps its own notes on one project. */
  memory?: Place[];
  /** Globs of absolute paths that its settings keep it from loading. */
  excludes?: string[];
}
