import { type Words, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import type { ScriptReference } from "../claim.ts";
import { isSourceFile, isStandIn } from "./path-shapes.ts";
import { NAMING_OPTIONS, RUNNERS, type Runner } from "./runners.ts";
import { type Command, unwrapped } from "./shell.ts";

const NAME = /^:?[a-zA-Z](?:[\w:.-]{0,80}\w)?$/;
const NO_NAME =
  /^(?:(?:\w+_)?(?:script|task|target|command|recipe|test|crate|package|service|container|feature)(?:[_-]?name)|service|feature\d?|script|target|command|cmd|name|[A-Z_]+)$/;
/** As in `release-1.x` and `test_SUITE`. */
const TO_FILL_IN = /\.x$|^[a-z][a-z\d_:-]*[_:-][A-Z]{4,}$/;
/** A line of prose in a code block may open with "make" or "just" too. */
const PROSE = /^(?:sure|a|an|the|it|this|that|is|to|for|of|and|or|in|with|use|changes)$/;
const ELSEWHERE = /^(?:--if-present|-g|--global|-f|--file|--justfile|--taskfile|--manifest-path)$/;
const EDITOR_TASK = /`([^`]{1,80})` VS ?Code task|VS ?Code task:? `([^`]{1,80})`/dgi;

type Call = Omit<ScriptReference, "type" | "statement" | "span" | "name"> & { words: Words };

function isName({ text }: Words): boolean {
  return NAME.test(text) && !NO_NAME.test(text) && !PROSE.test(text) && !isSourceFile(text);
}

function callsOf(runner: Runner, args: readonly Words[], folder: string | undefined): Call[] {
  const { toolchain, noun } = runner;
  const names: Words[] = [];
  let [mode, within, hasVerb] = [runner.bare, folder, false];
  const rest = args.values();
  for (const word of rest) {
    const [option = "", value] = word.text.split("=");
    const isDone = names.length > 0 && !runner.takesMany;
    if (runner.within?.test(option)) within = value ?? rest.next().value?.text;
    else if (option === "--") break;
    else if (isDone || runner.switches?.test(option) || (value !== undefined && !option.startsWith("-"))) continue;
    else if (!hasVerb && runner.verbs?.test(option)) [mode, hasVerb] = ["own", true];
    else if (!hasVerb && runner.openVerbs?.test(option)) [mode, hasVerb] = ["open", true];
    else if (isName(word)) names.push(word);
    else break;
  }
  const own = names.filter(({ text }) => mode && (hasVerb || !runner.builtIns?.test(text)));
  return own.map((words, at) => ({ toolchain, noun, words, within, isOpen: mode === "open", isLater: at > 0 }));
}

function callsIn(words: readonly Words[], folder: string | undefined): Call[] {
  const [program, ...args] = words;
  const runner = program && RUNNERS.find((one) => one.program.test(program.text));
  const opening = `${program?.text} ${args[0]?.text}`;
  const options = NAMING_OPTIONS.filter(({ command }) => command.test(opening)).flatMap(
    ({ option, toolchain, noun }) => {
      const value = words[words.findIndex(({ text }) => option.test(text)) + 1];
      return value && value !== program && isName(value) ? [{ toolchain, noun, words: value }] : [];
    },
  );
  return [...(runner ? callsOf(runner, args, folder) : []), ...options];
}

/** With no file named, Compose needs one of its default names. */
function composeCalls(words: readonly Words[]): Call[] {
  const at = words.findIndex(({ text }) => text === "up");
  const opening = words
    .slice(0, at + 1)
    .map(({ text }) => text)
    .join(" ");
  const [first, last] = [words[0], words[at]];
  if (!first || !last || !/^docker[ -]compose up$/.test(opening)) return [];
  return [{ toolchain: "compose", noun: "file", words: { text: "docker compose", start: first.start, end: last.end } }];
}

const ON_SERVICES = /^(?:up|start|stop|restart|logs|build|pull)$/;
const IN_SERVICE = /^(?:exec|run)$/;
const COMPOSE_SWITCH = /^(?:-[dT]|-it|--(?:detach|build|rm|wait|follow|no-deps|no-cache|force-recreate|[\w-]+=.*))$/;

/** After any other option there is no telling a service from that option's value. */
function serviceCalls(words: readonly Words[], within: string | undefined): Call[] {
  const [program, second] = words;
  const length =
    program?.text === "docker-compose" ? 1 : Number(program?.text === "docker" && second?.text === "compose") * 2;
  if (length === 0) return [];
  const verb = words[length]?.text ?? "";
  const args = words.slice(length + 1).filter(({ text }) => !COMPOSE_SWITCH.test(text));
  const end = args.findIndex((word) => !isName(word));
  const names = end === -1 ? args : args.slice(0, end);
  const named = ON_SERVICES.test(verb) ? names : names.slice(0, Number(IN_SERVICE.test(verb)));
  return named.map((name) => ({ toolchain: "services", noun: "service", words: name, within }));
}

/** `cargo install` and `cargo add` take the features of another crate. */
const BUILDS_CRATE = /^(?:run|build|test|check|clippy|bench|doc|nextest)$/;

function featureCalls(words: readonly Words[], within: string | undefined): Call[] {
  if (words[0]?.text !== "cargo" || !BUILDS_CRATE.test(words[1]?.text ?? "")) return [];
  const at = words.findIndex(({ text }) => /^(?:--|-F|--features(?:=.*)?)$/.test(text));
  const option = words[at];
  if (!option || option.text === "--") return [];
  const list = option.text.includes("=") ? option : words[at + 1];
  if (!list) return [];
  return allMatches(list.text, /[^\s,="']+/g)
    .map(({ 0: text, index }) => ({ text, start: list.start + index, end: list.start + index + text.length }))
    .filter(isName)
    .map((name) => ({ toolchain: "features", noun: "feature", words: name, within }));
}

/** The names of the project's own scripts, targets and tasks that a command runs. */
export function scriptsOf({ statement, words, folder, trail }: Command): ScriptReference[] {
  if (words.some(({ text }) => ELSEWHERE.test(text))) return [];
  const inner = unwrapped(words);
  const calls = [
    ...callsIn(words, folder),
    ...(inner.length < words.length ? callsIn(inner, folder) : []),
    ...composeCalls(words),
    ...serviceCalls(words, folder),
    ...featureCalls(words, folder),
  ];
  return calls.map(({ words: { text: name, start, end }, ...call }) => ({
    type: "script",
    statement,
    span: { start, end },
    name,
    ...call,
    trail,
    isExample: isStandIn(name) || TO_FILL_IN.test(name),
  }));
}

export function editorTasksOf(statement: Statement): ScriptReference[] {
  if (!/ task/i.test(statement.text)) return [];
  return [...statement.text.matchAll(EDITOR_TASK)].flatMap((match): ScriptReference[] => {
    const words = wordsOf(match, 1) ?? wordsOf(match, 2);
    return words
      ? [
          {
            type: "script",
            statement,
            span: shift(words, statement.start),
            toolchain: "vscode",
            noun: "task",
            name: words.text,
          },
        ]
      : [];
  });
}
