import { countWhile } from "../../collections.ts";
import { type Span, spanOf } from "../../text/span.ts";

const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\.){0,2000}"/.source;
const SINGLE_QUOTED = /'(?:[^'\\\n]|\\.){0,2000}'/.source;
/** It may run over pages, as a prompt does. */
const BACKTICKED = /`[^`\\]*(?:\\[\s\S][^`\\]*){0,2000}`/.source;

// A comment opens after white space or punctuation, which spares URLs and globs that no string was seen around.
const SLASHES = /(?<![^\s;,(){}])(?:\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/.source;
const HASH = /(?<!\S)#(?![{[!]).*/.source;
const DASHES = /(?<!\S)--.*/.source;
const MARKUP = /<!--[\s\S]*?(?:-->|$)/.source;
const DOCSTRING = /(?<=(?:^|:[ \t]*\n)\s{0,80})r?"""[\s\S]*?"""|@(?:module|type)?doc (?:~[sS])?"""[\s\S]*?"""/.source;
const TRIPLE_QUOTED = /"""[\s\S]*?"""/.source;

const SYNTAXES: [files: RegExp, comments: string[], strings: string[]][] = [
  [/\.(?:[cm]?[jt]sx?|go|jsonc|json5)$/, [SLASHES], [DOUBLE_QUOTED, SINGLE_QUOTED, BACKTICKED]],
  [/\.(?:vue|svelte|astro|html?)$/, [SLASHES, MARKUP], [DOUBLE_QUOTED, SINGLE_QUOTED, BACKTICKED]],
  [/\.(?:java|kts?|scala|sbt|cs|fs|swift|rs|c|h|cc|[ch]pp|mm?|zig|proto|sol|prisma)$/, [SLASHES], [DOUBLE_QUOTED]],
  [/\.(?:php|dart|groovy|gradle|s?css|less)$/, [SLASHES], [DOUBLE_QUOTED, SINGLE_QUOTED]],
  [/\.(?:pyi?|exs?)$/, [DOCSTRING, HASH], [TRIPLE_QUOTED, DOUBLE_QUOTED, SINGLE_QUOTED]],
  [
    /\.(?:rb|rake|sh|bash|zsh|ps1|pl|r|jl|gd|ya?ml|toml|tf|nix|mk|cmake)$|(?:Docker|Make|Gem|[Jj]ust)file$/,
    [HASH],
    [DOUBLE_QUOTED, SINGLE_QUOTED],
  ],
  [/\.(?:sql|lua|hs|elm)$/, [DASHES], [DOUBLE_QUOTED, SINGLE_QUOTED]],
  [/\.(?:clj[cs]?|edn|el|lisp|scm)$/, [";.*"], [DOUBLE_QUOTED]],
  [/\.(?:xml|[cf]sproj|props|plist|xaml)$/, [MARKUP], []],
];

const SCANNERS = SYNTAXES.map(
  ([files, comments, strings]) => [files, new RegExp([`(${comments.join("|")})`, ...strings].join("|"), "g")] as const,
);

function scannerOf(path: string): RegExp | undefined {
  return SCANNERS.find(([files]) => files.test(path))?.[1];
}

/** Tells whether an offset lies in a comment. The text is scanned only as far as it is asked about. */
export function commentTest(path: string, text: string): (offset: number) => boolean {
  const scanner = scannerOf(path);
  if (!scanner) return () => false;
  const comments: Span[] = [];
  let scanned = 0;
  return (offset) => {
    while (scanned <= offset) {
      scanner.lastIndex = scanned;
      const match = scanner.exec(text);
      scanned = match ? scanner.lastIndex : Number.POSITIVE_INFINITY;
      if (match?.[1]) comments.push(spanOf(match));
    }
    return (comments[countWhile(comments, ({ start }) => start <= offset) - 1]?.end ?? 0) > offset;
  };
}

/** The text with spaces in place of its comments. A file of unknown syntax keeps them. */
export function withoutComments(path: string, text: string): string {
  const scanner = scannerOf(path);
  if (!scanner) return text;
  return text.replace(
    scanner,
    (all, comment?: string) => comment?.replace(/.+/g, (line) => " ".repeat(line.length)) ?? all,
  );
}
