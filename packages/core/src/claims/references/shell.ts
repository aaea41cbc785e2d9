import { codeSpans, type Words } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { joinPath } from "../../tree/paths.ts";

/** One simple command. The spans of its words lie in the file. */
export interface Command {
  statement: Statement;
  words: Words[];
  /** The folder of a `cd` on its own line. */
  folder: string | undefined;
  /** Where the earlier `cd`s of its block may have left the reader, the latest first. */
  trail: string[];
}

const SHELLS = new Set([
  "",
  "sh",
  "bash",
  "zsh",
  "shell",
  "console",
  "fish",
  "powershell",
  "pwsh",
  "cmd",
  "terminal",
  "text",
]);
const TOKEN = /&&|\|\||[;|]|(?:"[^"]*"|'[^']*'|[^\s;|&"'])+/g;
const SEPARATOR = /^(?:&&|\|\||[;|])$/;
const PREFIX = /^(?:[$>%]|[A-Z_][A-Z0-9_]*=.*|sudo|time|env|exec|nohup|corepack)$/;
/** After one of these, the rest of a block takes place outside this repository, or among generated files. */
const LEAVES =
  /^(?:ssh |(?:cd|pushd) +["']?[~/$<]|(?:npm|pnpm|yarn|bun) (?:create|init)\b|npx create-|cargo new |cmake \.\.|\.\/configure\b)/;
/** Prose names a command without backticks too, but only a name with a colon, or a line of its own, shows where that ends. */
const IN_PROSE =
  /(?<![`\w])(?:npm|pnpm|yarn|bun) run [\w-]+(?::[\w-]+)+(?![\w:*<{`-])|(?<=^ {0,8})(?:npm|pnpm|yarn|bun) run [\w-]+$/gm;

/** "`make test` (from `web/`)" does what a `cd` would. */
const RUN_FROM = /^` \((?:run )?(?:from|in|inside) `([\w./-]{1,80}?)\/?`/;

export function split({ text, start }: Pick<Words, "text" | "start">): Words[][] {
  const commands: Words[][] = [[]];
  for (const { 0: token, index } of allMatches(text, TOKEN)) {
    const words = commands.at(-1) ?? [];
    // A bracket in the middle of a command opens a remark.
    if (token.startsWith("#") || token === "//" || (words.length > 0 && /^\([a-z]+$/i.test(token))) break;
    const edge = /^(["']).*\1$|^\(.*[^)]$/.test(token) ? 1 : 0;
    const word = token.slice(edge).replace(edge ? /["']$/ : /^([^(]*)\)$/, edge ? "" : "$1");
    const from = start + index + edge;
    if (SEPARATOR.test(token)) commands.push([]);
    else if (words.length > 0 || !PREFIX.test(word)) words.push({ text: word, start: from, end: from + word.length });
  }
  return commands.filter((words) => words.length > 0);
}

function linesOf(statement: Statement): Pick<Words, "text" | "start">[] {
  const { kind, text, block, start } = statement;
  if (kind === "code") return SHELLS.has(block.language ?? "") ? [statement] : [];
  const spans = codeSpans(text);
  const prose =
    spans.length > 0 ? [] : allMatches(text, IN_PROSE).map((match) => ({ text: match[0], start: match.index }));
  return [...spans, ...prose]
    .filter((words) => words.text.includes(" "))
    .map((words) => ({ text: words.text, start: start + words.start }));
}

/** The commands of one block: its lines if it is a shell's, and otherwise its code spans. */
export function commandsOf(statements: readonly Statement[]): Command[] {
  const commands: Command[] = [];
  let trail: string[] = [];
  for (const statement of statements) {
    for (const line of linesOf(statement)) {
      if (/<<-? *['"]?[A-Z]/.test(line.text)) return commands;
      let folder = RUN_FROM.exec(statement.text.slice(line.start + line.text.length - statement.start))?.[1];
      for (const words of split(line)) {
        if (LEAVES.test(words.map(({ text }) => text).join(" "))) return commands;
        commands.push({ statement, words, folder, trail });
        const [program, target] = words;
        if (program?.text !== "cd" || !target) continue;
        folder = joinPath(folder ?? "", target.text);
        // Each line of a block may count from the one before it, or afresh from the root.
        trail = [folder, joinPath(trail[0] ?? "", target.text), ...trail].slice(0, 6);
      }
    }
  }
  return commands;
}

/** Whether its block has cloned a repository, whose folder a `cd` then enters. */
export function followsClone({ file, block, start }: Statement): boolean {
  return file.text.slice(block.start, start).includes("git clone");
}

const WRAPPERS = /^(?:(?:uv|poetry|pdm|pipenv|hatch) run|(?:bundle|pnpm) exec|npx|bunx)$/;

/** The command that `uv run` and its like go on to run. With options before it there is no telling which word that is. */
export function unwrapped(words: Words[]): Words[] {
  const [first = "", second = ""] = words.map(({ text }) => text);
  const length = WRAPPERS.test(first) ? 1 : Number(WRAPPERS.test(`${first} ${second}`)) * 2;
  return words.slice(length);
}
