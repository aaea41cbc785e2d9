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
}

export interface PathReference extends Mention {
  type: "path";
  path: string;
  form: "link" | "code" | "prose";
}

export interface ScriptReference extends Mention {
  type: "script";
  runner: string;
  name: string;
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
