import { wordSet } from "../../collections.ts";
import type { Words } from "../../parse/inline.ts";
import type { PathReference } from "../claim.ts";
import { basesOf } from "./bases.ts";
import { isFileName, isSourceFile, pathsIn, withoutLocator } from "./path-shapes.ts";
import { type Command, unwrapped } from "./shell.ts";

export const INTERPRETER = /^(?:python[\d.]*|node|tsx|ts-node|bun|deno|bash|sh|zsh|source|ruby|php|perl|pwsh|elixir)$/;
/** Their arguments are files that must be there already. */
const READERS = wordSet(`cd cat chmod pytest jest vitest mocha rspec phpunit playwright locust k6 go dotnet msbuild mix
  streamlit mypy pyright ruff black isort flake8 pylint bandit eslint`);
/** Their arguments are yet to be made, soon to be gone, or not of this machine. */
const UNTOLD =
  /^(?:mkdir|touch|rm|mv|cp|ln|tee|git|gh|curl|wget|echo|scp|rsync|adb|tar|find|export|kubectl|docker|test|if|\[)$/;
const FILE_OPTION = /^(?:docker(?:-compose)?|podman|kubectl|pip3?|uv) (?:-f|--file|-r)$/;
const OUTPUT = /^(?:\d?>>?|-o|--?out\w*(?:-\w+)?|--(?:log|report|save|dest)[\w-]*)$/;

/** A test whose name is to be filled in makes a sample of its file too. */
const SAMPLE_TEST =
  /::test_(?:x|foo|bar|name|something|example|(?:specific|my|your)\w*|(?:function|method|case)(?:_name)?)$/;

type Use = Pick<PathReference, "form" | "isExample">;

function useOf(words: readonly string[], at: number): Use | undefined {
  const [program = "", word = "", before = ""] = [words[0], words[at], words[at - 1]];
  if (at === 0) {
    // A program with no extension is most often one that a build makes.
    return word.includes("/") || isSourceFile(word)
      ? { form: "program", isExample: !isSourceFile(word) || !word.includes("/") }
      : undefined;
  }
  if (FILE_OPTION.test(`${program} ${before}`) && isFileName(word) && !words.includes("exec"))
    return { form: "program" };
  if (UNTOLD.test(program) || OUTPUT.test(before)) return undefined;
  const isFirst = words.slice(1, at).every((earlier) => /^(?:run|--[\w-]+)$/.test(earlier));
  if (INTERPRETER.test(program) && isFirst && isSourceFile(word)) return { form: "program" };
  const isRead = READERS.has(program) || words.slice(1, 3).some((earlier) => /^(?:pytest|test)$/.test(earlier));
  if (!word.includes("/") && program !== "cd" && !(isRead && isSourceFile(word))) return undefined;
  return { form: "argument", isExample: !isRead || (program === "cd" && !word.includes("/")) };
}

function pathsOf({ statement, words: all, trail }: Command): PathReference[] {
  const words = unwrapped(all).slice(0, 40);
  const texts = words.map(({ text }) => text);
  return words.flatMap(({ text, start }: Words, at) => {
    const use = useOf(texts, at);
    const written = withoutLocator(text).replace(/(?<=\/)\.\.\.$/, "");
    const isSample = SAMPLE_TEST.test(text);
    const span = { start, end: start + written.length };
    return (use ? pathsIn(written) : []).map(
      (path): PathReference => ({
        type: "path",
        statement,
        span,
        ...path,
        form: "argument",
        ...use,
        ...(isSample && { isExample: true }),
        bases: [...trail, ...basesOf(statement)],
      }),
    );
  });
}

/** The files that a block's commands run or read, less those that an earlier command of it makes. */
export function commandPathsOf(commands: readonly Command[]): PathReference[] {
  const made = new Set<string>();
  const plain = (path: string): string => path.replace(/^\.\/|\/$/g, "");
  return commands.flatMap((command) => {
    const paths = pathsOf(command).filter(({ path }) => !made.has(plain(path)));
    const texts = command.words.map(({ text }) => text);
    const isMaker = /^(?:mkdir|touch|cp|mv|ln|tee|wget|curl)$/.test(texts[0] ?? "");
    for (const [at, text] of texts.entries()) if (isMaker || OUTPUT.test(texts[at - 1] ?? "")) made.add(plain(text));
    return paths;
  });
}
