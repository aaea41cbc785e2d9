import type { Words } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import type { Span } from "../text/span.ts";

export type Mode = "observation" | "preference" | "commitment";

/** Something lasting that a statement says. Subject, object and scope are normalised, so equal text means the same. */
export interface Assertion {
  statement: Statement;
  /** The words that another claim could dispute. */
  span: Span;
  predicate: "uses" | "does" | "has-version" | "lives-in" | "depends-on" | "has-value";
  /** Empty for the project as a whole. */
  subject: string;
  object: string;
  /** What it is limited to, such as "caching". Empty when it always holds. */
  scope: string;
  stance: "for" | "against";
  mode: Mode;
  /** The things that it names, as they are spelled here. */
  names: Words[];
}

interface Mention {
  statement: Statement;
  span: Span;
  /** Named by way of example, so that only a witness can show that it was ever meant to exist. */
  isExample?: boolean;
}

export interface PathReference extends Mention {
  type: "path";
  /** With "/", and with the slashes at its ends as written. In a diagram, the way down from the top. */
  path: string;
  /** A "program" is the file that a command runs, and an "argument" one that it is given. */
  form: "link" | "code" | "prose" | "diagram" | "program" | "argument";
  /** Folders that the text around it names, as written, the nearest first. */
  bases: string[];
  /** Whether it opens a list item, a table's cell or a diagram's line, as an entry of an inventory does. */
  isEntry?: boolean;
  /** It is part of a clause in another language, in which no cue can be seen. */
  isUnread?: boolean;
  /** What a glob asks for below the path, which is then its fixed part. */
  glob?: string | undefined;
  /** A link's text, where that repeats its target. */
  label?: Span | undefined;
  /** The first line of its diagram, where all hangs from that: it may be the checkout itself, under any name. */
  top?: string | undefined;
  /** The path, or a folder above it, that another line of its file marks as planned. */
  plannedPart?: string | undefined;
}

export type Toolchain =
  | "node"
  | "deno"
  | "make"
  | "just"
  | "task"
  | "mise"
  | "python"
  | "cargo"
  | "features"
  | "composer"
  | "mix"
  | "rake"
  | "gradle"
  | "compose"
  | "services"
  | "vscode";

export interface ScriptReference extends Mention {
  type: "script";
  toolchain: Toolchain;
  /** What kind of thing the name is, in the toolchain's own word: a script, a target, a recipe. */
  noun: string;
  name: string;
  /** Whether the runner would also take the name of a program or a plugin's command here. */
  isOpen?: boolean;
  /** The folder or workspace package in which the command itself says to run. */
  within?: string | undefined;
  /** Where the earlier `cd`s of its block may have left the reader. */
  trail?: string[];
  /** Whether another name stands before it, so that it may be that one's argument. */
  isLater?: boolean;
}

/** A name that a statement takes to exist in the repository. */
export type Reference = PathReference | ScriptReference;

export interface Claims {
  assertions: Assertion[];
  references: Reference[];
}

/** What an extractor reads from one statement's text: its words as written, and at offsets within that text. */
export interface Reading extends Pick<Assertion, "predicate" | "span"> {
  subject?: Words | undefined;
  object: Words;
  scope?: Words | undefined;
  stance?: Assertion["stance"];
  mode?: Mode;
}
