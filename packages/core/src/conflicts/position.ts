import type { Facts } from "../checks/check.ts";
import type { Assertion } from "../claims/claim.ts";
import { groupBy, memoize } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { type Span, shift } from "../text/span.ts";
import type { Passage } from "./scope/passages.ts";
import type { Dimension } from "./scope/settings.ts";

/** What one statement holds on one topic. Only positions on the same topic are ever compared. */
export interface Position extends Pick<Assertion, "statement" | "span" | "object" | "stance"> {
  passage: Passage;
  topic: string;
  /** Completes "CLAUDE.md …" in a message. */
  says: string;
  /** The same in fewer words, for when the other side has named the subject. */
  retort?: string;
  /** The statement is there to say this, and does not just mention it. */
  isFirm: boolean;
  /** It tells the agent what to pick, which is a stance against the rivals, and does not report what is there. */
  isOrder?: boolean;
}

/** One way in which statements can be at odds. */
export interface Matter<P extends Position = Position> {
  read(passages: readonly Passage[], facts: Facts): P[];
  /** Whether two positions on a topic exclude each other, were they to apply to the same things. */
  clash(a: P, b: P): boolean;
  /** A statement that limits itself in one of these is an exception to a general one, and not at odds with it. */
  exceptions: readonly Dimension[];
  /** One sign that a thing is there is proof enough, and the other signs need no edit. */
  isProvedByOne?: true;
}

type Held = Pick<Position, "topic" | "says"> &
  Partial<Pick<Position, "object" | "stance" | "retort" | "isFirm" | "isOrder">>;

/** `words` lie in the passage's text. */
export function positionAt(passage: Passage, words: Span, held: Held): Position {
  const { statement } = passage;
  const span = shift(words, statement.start);
  return { passage, statement, span, object: "", stance: "for", isFirm: false, ...held };
}

export function stancesDiffer(a: Position, b: Position): boolean {
  return a.stance !== b.stance;
}

export function valuesDiffer(a: Position, b: Position): boolean {
  return a.object !== b.object;
}

/** The number of the line on which its statement begins, and where that line lies. */
export function lineOf({ statement: { file, start } }: Position): Span & { number: number } {
  const { lines } = documentOf(file);
  const number = lines.lineAt(start);
  return { ...lines.span(number), number };
}

export function inOneFile(a: Position, b: Position): boolean {
  return a.statement.file === b.statement.file;
}

/** Two sections or two lists of one file, each of which may well have a subject of its own. */
export function inSeparateParts(a: Position, b: Position): boolean {
  const [x, y] = [a.statement, b.statement];
  return (
    inOneFile(a, b) &&
    (x.headings !== y.headings || x.parent !== y.parent || (x.kind !== "sentence" && x.lead !== y.lead))
  );
}

/** Leaves out each file that has several values on a topic, since it tells apart things that the topic does not. */
export function undivided(positions: readonly Position[]): Position[] {
  const byFile = groupBy(positions, ({ topic, statement }) => `${topic} ${statement.file.path}`);
  return [...byFile.values()].filter((group) => group.every(({ object }) => object === group[0].object)).flat();
}

const tokensOf = memoize(({ text }: PileFile) => new Set(text.toLowerCase().match(/\w+/g)));

/** Whether either file also has the other's value, which must be one word. Such a file has a place for each. */
export function knowsBoth(a: Position, b: Position): boolean {
  return !inOneFile(a, b) && (tokensOf(a.statement.file).has(b.object) || tokensOf(b.statement.file).has(a.object));
}
