import { nameOf } from "../../tree/paths.ts";

function setOf(words: string): Set<string> {
  return new Set(words.split(/\s+/));
}

/** People write these. A program seldom does. */
const SOURCE_EXTENSIONS =
  setOf(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb rake erb go rs java kt kts scala
  groovy gradle sbt clj cljs cljc ex exs heex erl php cs fs csproj sln slnx razor swift m mm c h cc cpp hpp dart lua zig hs ml nix
  sh bash zsh ps1 bat css scss less proto graphql prisma tf mk sol gd`);

const OTHER_EXTENSIONS =
  setOf(`md mdx mdc rst adoc txt json jsonc json5 jsonl yaml yml toml ini cfg conf xml html sql csv edn
  lock mod plist properties example template tmpl j2 ipynb svg png jpg gif ico pdf xcodeproj xcworkspace`);

const WELL_KNOWN = /^(?:(?:Docker|Make|Just|Rake|Gem|Proc)file|\.[a-z-]+(?:rc|ignore))$/;
const CHARACTERS = /^[\p{L}\p{M}\p{N}_.@+/()[\]$-]+$/u;
const BUILD_FOLDERS = setOf("dist build out output target");

const NOT_PATHS = [
  // An address.
  /^[\w.-]+\.(?:com|org|net|io|dev|ai|app|sh|co|in)\/|\/\//i,
  // A package or an option.
  /^[@+-]/,
  // `Cart.total/2` is a function of Elixir or Erlang.
  /^[^/]+\/\d$/,
  // `embed.FS` and `pkg/util.Runner` are members of a package.
  /(?:^|\/)[a-z][a-z\d]*\.(?!(?:Dockerfile|PNG|JPG|JPEG|PDF|MD|Rmd|Rproj)$)[A-Z][A-Za-z]+$/,
  // A call, or the start of a remark. `(shop)/` is a group of routes.
  /\(\)|\w\(\w+\)\/?$|(?:^|\/)\([^)]*$|^\((?![\w-]+\)\/)/,
  // `cart.h/cpp` is two files.
  /\.(?:h|hpp|c|cpp|m)\/\.?(?:h|hpp|c|cc|cpp|mm?)$/,
  // A suffix.
  /^\.(?:test|spec|d|stories|module|config)\.\w+$/,
];

const STAND_INS = [
  /YYYY|[A-Z][_-]NAME|XX|NNN|[_-]NN\b|Xxx|\.\.\.|(?:^|[/_-])[XNY](?:[/_.-]|$)|^\$|\$[A-Z]/,
  /(?:^|\/)(?:My|Your|Some|Foo|Example|New)[A-Z]|(?:Component|Feature|Module|Class|File|Service|Test|Package|Project|App)Name/,
  /(?:^|\/)(?:[xy](?!\.md)|test_[xy]|(?:[xy]|path)[._](?:test|spec)|module\/test)\.\w+$/,
  /(?:^|\/)(?:Component\.|[A-Za-z][a-z]{3,20}[AB](?:[/.]|$))|[_-]slug(?:\.md|\/)?$/,
  // A version to fill in, and a range of numbered files.
  /X\.[XY]\b|\/\d\d?-\d\d?$|(?:^|\/)([a-z]{1,9})\d{1,4}-\1\d{1,4}\/?$/,
  /(?:^|[/_-])(?:my|some|your)(?:type|controller|class|model|service|component|feature|plugin|package|tool|handler|thing|username|org)(?:[/_.-]|$)/i,
  // "Path to" and "my module" in Spanish, Portuguese, French, German and Italian.
  /(?:^|\/)(?:ruta\/(?:a|al|del?)|caminho\/(?:para|d[aeo])|chemin\/(?:vers|du)|pfad\/zu[mr]?|percorso\/(?:al|del))[/.]/i,
  /(?:^|\/)(?:mi|meu|minha|mon|ma|meine?|mio)[_-]?(?:modul[eo]?|component[e]?|composant|komponente|servicio|servico|archivo|arquivo|fichier|datei)(?:[/_.-]|$)/i,
  /(?:^|\/)(?:domain|entity|resource|table|model|feature|module|component)Name(?:[/.]|$)/,
  /[/_-](?:tool|module|feature|component|class|package|service|plugin|test)name\b/,
  /^(?:\.\/)?(?:script|my(?:app|agent|script|file|module|test))\.\w+$|path(?:\/to|_to[_./])|(?:^|\/)path\/(?:file|test)\b|(?:^|[/_.-])(?:foo|bar|baz|my|your|some|something|xyz|xxx|abc|specific)(?:[/_.-]|$)/i,
  /(?:^|[/_-])(?:file|filename|name|example|test_mod(?:ule)?|\w+[_-]name)\.(?:\w+\.){0,2}\w+$|(?:^|\/)(?:new(?:[_-]|(?:cmd|command|feature|tool|module|file|pkg|package|site|page|plugin)\b)|test_new_|\w+[_-]name\/)/i,
];

export function extensionOf(path: string): string {
  return /[^/]\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

export function isSourceFile(path: string): boolean {
  return SOURCE_EXTENSIONS.has(extensionOf(path));
}

export function isBuildFolder(name: string): boolean {
  return BUILD_FOLDERS.has(name);
}

const TEST_FILE = /[._-](?:test|spec)s?\.\w+$|^test_|Tests?\.\w+$/;

export function isTestFile(path: string): boolean {
  return TEST_FILE.test(nameOf(path));
}

/** Unlike `ctx.result` or `plan/apply`, its last part is the name of a file. */
export function isFileName(path: string): boolean {
  return isSourceFile(path) || OTHER_EXTENSIONS.has(extensionOf(path)) || WELL_KNOWN.test(nameOf(path));
}

/** Whether it could be a path of the project at all, and is no address, package, option or suffix. */
export function isPathLike(path: string): boolean {
  if (path.length > 300 || !CHARACTERS.test(path) || !/\p{L}/u.test(path)) return false;
  return !NOT_PATHS.some((pattern) => pattern.test(path));
}

/** A name that the reader is to replace with their own. */
export function isStandIn(path: string): boolean {
  return STAND_INS.some((pattern) => pattern.test(path));
}

export interface WrittenPath {
  path: string;
  glob?: string;
}

/** The path without the line, symbol or test that follows it. */
export function withoutLocator(text: string): string {
  return text.replace(/(?<=\.\w{1,10})(?::|#)[^/]*$/, "");
}

/** The paths that one word stands for: one for each choice in braces, and for a glob its fixed folder. */
export function pathsIn(word: string): WrittenPath[] {
  // Backslashes also part the names of a namespace.
  const slashed = isFileName(word) ? word.replace(/\\(?=[\p{L}\d_])/gu, "/") : word;
  // Dots in the middle of a long path stand for any folders.
  const text = slashed.replace(/(?<=\w\/)(?:\.\.\.|…)(?=\/\w)/g, "**").normalize();
  const [, head, choices, tail] = /^([^{}]*)\{([\w./-]+(?:, ?[\w./-]+){1,11})\}([^{}]*)$/.exec(text) ?? [];
  if (choices && !text.includes("*"))
    return choices.split(/, ?/).flatMap((choice) => pathsIn(`${head}${choice}${tail}`));
  const [, path = text, glob] = /^([^*{]+\/)([^/*]*\*[\w*./{},-]*)$/.exec(text) ?? [];
  return isPathLike(path) ? [{ path, ...(glob && { glob }) }] : [];
}
