import { parse as parseJsonc } from "jsonc-parser";
import picomatch from "picomatch";
import type { Trait } from "../../claims/code/style.ts";
import { parseYaml } from "../../text/yaml.ts";
import { parseToml, type Table, tableAt } from "../manifest-data.ts";

/** One thing that a formatter's configuration decides. */
export interface StyleSetting {
  trait: Trait;
  value: string;
  /** The key that sets it. A default has none. */
  key?: string | undefined;
  covers(extension: string): boolean;
}

type Row = [trait: Trait, key: string, written: unknown, fallback?: string | undefined];

function settings(extensions: readonly string[], rows: Row[]): StyleSetting[] {
  return rows.flatMap(([trait, key, written, fallback]) => {
    const value = written === undefined ? fallback : String(written);
    const covers = (extension: string): boolean => extensions.includes(extension);
    return value === undefined ? [] : [{ trait, value, key: written === undefined ? undefined : key, covers }];
  });
}

const WEB = ["ts", "js", "css", "json"];

function prettier(options: Table): StyleSetting[] {
  const { useTabs, tabWidth, singleQuote, printWidth, overrides } = options;
  const own = settings(WEB, [
    useTabs ? ["indent", "useTabs", "tab"] : ["indent", "tabWidth", tabWidth, "2"],
    ["quotes", "singleQuote", singleQuote === undefined ? undefined : singleQuote ? "single" : "double", "double"],
    ["line length", "printWidth", printWidth, "80"],
  ]);
  const special = Array.isArray(overrides) ? overrides.flatMap((each) => prettier(tableAt(each, "options"))) : [];
  return [...own, ...special.filter(({ key }) => key)];
}

/** A configuration in JavaScript is never run. Its plain settings are read from the text. */
function prettierInCode(text: string): StyleSetting[] {
  const pairs = [...text.matchAll(/\b(useTabs|tabWidth|singleQuote|printWidth)["']?: *(true|false|[1-9]\d*)/g)];
  // One by one, since an override repeats a key.
  return pairs.flatMap(([, name = "", value = ""]) => prettier({ [name]: JSON.parse(value) }).filter(({ key }) => key));
}

function biome(config: unknown): StyleSetting[] {
  const options = { ...tableAt(config, "formatter"), ...tableAt(config, "javascript", "formatter") };
  if (options.enabled === false) return [];
  return settings(WEB, [
    options.indentStyle === "space"
      ? ["indent", "indentWidth", options.indentWidth, "2"]
      : ["indent", "indentStyle", options.indentStyle, "tab"],
    ["quotes", "quoteStyle", options.quoteStyle, "double"],
    ["line length", "lineWidth", options.lineWidth, "80"],
  ]);
}

function ruff(options: Table): StyleSetting[] {
  return settings(
    ["py"],
    [
      ["line length", "line-length", options["line-length"]],
      ["indent", "indent-width", options["indent-width"], "4"],
      ["quotes", "quote-style", tableAt(options, "format")["quote-style"], "double"],
    ],
  );
}

function pyproject(manifest: Table): StyleSetting[] {
  return ["ruff", "black"].flatMap((tool) =>
    tool in tableAt(manifest, "tool") ? ruff(tableAt(manifest, "tool", tool)) : [],
  );
}

function rustfmt({ hard_tabs, tab_spaces, max_width }: Table): StyleSetting[] {
  return settings(
    ["rs"],
    [
      hard_tabs ? ["indent", "hard_tabs", "tab"] : ["indent", "tab_spaces", tab_spaces, "4"],
      ["line length", "max_width", max_width, "100"],
    ],
  );
}

function editorconfig(text: string): StyleSetting[] {
  return text.split(/^(?=\[)/m).flatMap((section) => {
    const glob = /^\[(.{1,200})\]/.exec(section)?.[1];
    if (!glob) return [];
    const options = Object.fromEntries(
      [...section.matchAll(/^(\w+) *= *(\w+)/gm)].map(([, key, value]) => [key, value]),
    );
    const matches = picomatch(glob.replace(/.*\//, "") || "*");
    const rows: Row[] = [
      options.indent_style === "tab"
        ? ["indent", "indent_style", "tab"]
        : ["indent", "indent_size", options.indent_size],
      ["line length", "max_line_length", options.max_line_length],
    ];
    return settings([], rows)
      .filter(({ value }) => /^(?:\d+|tab)$/.test(value))
      .map((setting) => ({ ...setting, covers: (extension) => matches(`a.${extension}`) }));
  });
}

export const FORMATTERS: [fileName: RegExp, read: (text: string) => StyleSetting[] | Promise<StyleSetting[]>][] = [
  [
    /^\.prettierrc(?:\.json|\.ya?ml)?$/,
    async (text) => prettier(tableAt(text.trimStart().startsWith("{") ? parseJsonc(text) : await parseYaml(text))),
  ],
  [/^(?:\.prettierrc|prettier\.config)\.[cm]?[jt]s$/, prettierInCode],
  [/^package\.json$/, (text) => (/"prettier": *\{/.test(text) ? prettier(tableAt(parseJsonc(text), "prettier")) : [])],
  [/^biome\.jsonc?$/, (text) => biome(parseJsonc(text))],
  [/^pyproject\.toml$/, async (text) => pyproject(await parseToml(text))],
  [/^\.?ruff\.toml$/, async (text) => ruff(await parseToml(text))],
  [/^\.?rustfmt\.toml$/, async (text) => rustfmt(await parseToml(text))],
  [/^\.editorconfig$/, editorconfig],
];
