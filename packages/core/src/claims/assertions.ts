import { type Words, withoutMarkup } from "../parse/inline.ts";
import { isAccount, parentsOf, type Statement } from "../parse/statement.ts";
import { shift } from "../text/span.ts";
import type { Assertion, Reading } from "./claim.ts";
import type { EntityResolver } from "./entities.ts";
import { readFact, readKeyValue } from "./facts.ts";
import { readStance } from "./stances.ts";

/** True of one sitting, and not of the project. */
const PASSING_STATE =
  /\b(?:(?:in|on|for|during) (?:this|the current|my) (?:worktree|session|branch|task|pr|run|conversation)|current task|right now|at the moment|(?:currently|now) working on)\b/i;

/** A rule with an exception, or a question, cannot be compared with another as it stands. */
const QUALIFIED = /\b(?:unless|except|if|until|e\.g\.|for example)(?!\w)|\?\W*$/i;

/** A heading or a parent item with one of these words limits all that stands under it. */
const SETTING =
  /\b(?:development|dev|production|prod|staging|local|ci|front-?end|back-?end|client|server|mobile|ios|android|windows|macos|linux|legacy|previous|before|after|planned|future|examples?|bad|wrong|incorrect)\b/gi;

/** Longer than this it is no sentence, and the patterns would spend their time on it for nothing. */
const MAX_LENGTH = 600;

/** Which parts of a reading are names of things. */
const NAMING_PARTS: Record<Reading["predicate"], ("subject" | "object" | "scope")[]> = {
  uses: ["subject", "object", "scope"],
  "depends-on": ["subject", "object"],
  "has-version": ["subject"],
  "lives-in": ["subject"],
  "has-value": [],
  does: [],
};

function settingOf(statement: Statement): string[] {
  const context = [...statement.headings.slice(1), ...parentsOf(statement).map(({ text }) => text)].join("\n");
  return [...new Set(context.toLowerCase().match(SETTING))].sort();
}

function read({ text, kind }: Statement): Reading | undefined {
  if ((kind !== "sentence" && kind !== "item") || text.length > MAX_LENGTH) return undefined;
  const plain = withoutMarkup(text);
  if (PASSING_STATE.test(plain) || QUALIFIED.test(plain)) return undefined;
  return readFact(plain) ?? readStance(plain) ?? readKeyValue(text, plain);
}

export function assertionsOf(statement: Statement, resolve: EntityResolver): Assertion[] {
  const reading = isAccount(statement) || statement.checked === false ? undefined : read(statement);
  if (!reading) return [];
  const { predicate, subject, object, scope, stance = "for", mode = "observation" } = reading;
  const keyOf = (words?: Words): string => (words ? resolve(words.text) : "");
  const names = NAMING_PARTS[predicate]
    .flatMap((name) => reading[name] ?? [])
    .map((words) => ({ text: words.text, ...shift(words, statement.start) }));
  return [
    {
      statement,
      span: shift(reading.span, statement.start),
      predicate,
      subject: keyOf(subject),
      object: predicate === "lives-in" ? object.text : keyOf(object),
      scope: [keyOf(scope), ...settingOf(statement)].filter(Boolean).join(" "),
      stance,
      mode,
      names,
    },
  ];
}
