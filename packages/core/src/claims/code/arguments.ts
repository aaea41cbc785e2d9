import type { Words } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { INTERPRETER } from "../references/command-paths.ts";
import { commandsOf, unwrapped } from "../references/shell.ts";

/** A word of a command that the project's code may have to know. */
export interface Argument extends Words {
  /** The program that takes it as an option or a subcommand. The name of a test has none. */
  program?: string;
}

const TEST_NAME = /(?:^|::|[=.^])(test_\w{3,80}|Test[A-Z]\w{3,80}|[A-Z]\w{3,80}Tests?)\$?$/;
const RUNS_TESTS = /^(?:pytest|test|nextest|--tests|--filter|unittest)$/;
const OPTION = /^--(?:no-)?([a-z][a-z\d-]{2,40}[a-z\d])(?:=|$)/;
const SUBCOMMAND = /^([a-z][a-z-]{2,40}[a-z])$/;
const MAX_SUBCOMMANDS = 2;

function partOf({ text, start }: Words, pattern: RegExp): Words[] {
  const part = pattern.exec(text)?.[1];
  if (!part) return [];
  const from = start + text.lastIndexOf(part);
  return [{ text: part, start: from, end: from + part.length }];
}

function argumentsIn(words: Words[]): Argument[] {
  if (words.some(({ text }) => RUNS_TESTS.test(text))) return words.flatMap((word) => partOf(word, TEST_NAME));
  const [program, ...rest] = INTERPRETER.test(words[0]?.text ?? "") ? words.slice(1) : words;
  if (!program) return [];
  const firstOther = rest.findIndex(({ text }) => !/^[a-z][a-z-]*$/.test(text));
  const subcommands = rest.slice(0, Math.min(firstOther === -1 ? rest.length : firstOther, MAX_SUBCOMMANDS));
  return [
    ...subcommands.flatMap((word) => partOf(word, SUBCOMMAND)),
    ...rest.flatMap((word) => partOf(word, OPTION)),
  ].map((word) => ({ ...word, program: program.text }));
}

/** The subcommands, long options and names of tests in a statement's commands. */
export function argumentsOf(statement: Statement): Argument[] {
  if (statement.kind !== "code" && !statement.text.includes("`")) return [];
  return commandsOf([statement]).flatMap(({ words }) => argumentsIn(unwrapped(words)));
}
