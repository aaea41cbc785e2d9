import { memoize, unique } from "../../collections.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import type { Position } from "../position.ts";
import { anyOf, clauseAround } from "../words.ts";
import { labelOf } from "./passages.ts";

/** The ways in which a project divides itself, and the words for each division. */
const DIVISIONS = {
  environment: {
    development:
      "(?<!run |npm |yarn |bun |make )(?:dev|development)(?! (?:commands?|workflow|guide\\w*|standards|rules|notes|tools|patterns))|local|locally",
    production: "prod|production(?! (?:build|ready))|(?:server|hosting) requirements",
    staging: "staging",
    ci: "(?<!npm )ci",
    test: "(?:in|during) (?:\\w+ )?test(?:s|ing)|test (?:db|database|environment|server)",
  },
  side: {
    front: "front-?end|web|client|browser|ui|dashboard|website",
    back: "back-?end|server|api",
    mobile: "mobile|expo",
    desktop: "desktop|electron|tauri",
    docs: "docs|documentation",
    cli: "cli",
    extension: "extension|plugin",
  },
  platform: { ios: "ios", android: "android", windows: "windows", mac: "mac(?:os)?", linux: "linux|ubuntu" },
  theme: { dark: "dark (?:mode|theme)", light: "light (?:mode|theme)" },
  layer: { unit: "unit", integration: "integration tests?", e2e: "e2e|end-to-end", component: "component tests?" },
  language: {
    script: "typescript|javascript|tsx?|jsx?|prettier|eslint|biome",
    python: "python|py|ruff|black|pep ?8",
    go: "golang|gofmt|go(?= (?:code|files|style))",
    rust: "rust|rustfmt",
    ruby: "ruby|rubocop",
    jvm: "java|kotlin",
    swift: "swift",
    php: "php",
    shell: "shell|bash|powershell",
    sql: "sql",
    data: "yaml|json|toml",
    markup: "html|css|markdown",
    make: "makefiles?",
    commit: "commit (?:messages?|subjects?|body)",
    csharp: "c#",
    perl: "perl|perltidy",
    lua: "lua",
    dart: "dart",
    elixir: "elixir",
    cpp: "c\\+\\+|cpp|clang-format",
  },
};

export type Dimension = keyof typeof DIVISIONS | "part";

export const DIMENSIONS = [...Object.keys(DIVISIONS), "part"] as Dimension[];

/** For each dimension, the divisions that some words name. */
type Setting = Partial<Record<Dimension, string[]>>;

const CUES = Object.entries(DIVISIONS).flatMap(([dimension, divisions]) =>
  Object.entries(divisions).map(([name, words]) => ({ dimension: dimension as Dimension, name, cue: anyOf(words) })),
);

/** A part with a name of its own: `apps/shop`, "the billing service", `mail-worker`. */
const PART =
  /\b(?:apps|packages|services|crates|libs)\/([\w-]+)|(?<![\w/-])(?!(?:the|an?|each|per|this|web|boot|rest|http|commonjs|es6?|esm|of|and|for|as)\b)(\w+)(?:[ -](?:service|worker|module|daemon)|-(?:api|app|server))(?![\w/-])/gi;

const OPENING = /^\W*(?:for|in|on) [^,]{1,60},/i;

function settingIn(text: string): Setting {
  const setting: Setting = {};
  const words = text.replace(/\/(?=[A-Z])/g, " ");
  for (const { dimension, name, cue } of CUES) {
    if (cue.test(words)) setting[dimension] = [...(setting[dimension] ?? []), name];
  }
  const parts = allMatches(text, PART).map(([, folder, name]) => (folder ?? name ?? "").toLowerCase());
  return parts.length > 0 ? { ...setting, part: unique(parts) } : setting;
}

/** In each dimension, the nearest of the texts that names a division decides. */
function nearest(texts: readonly string[]): Setting {
  return Object.assign({}, ...texts.map(settingIn).reverse());
}

const settingUnder = memoize((headings: string[]): Setting => nearest([...headings].reverse()));

/** `own` is what the statement and its parents say, and `all` adds the headings and the file's name. */
export const settingsOf = memoize(({ passage, span, statement }: Position): { own: Setting; all: Setting } => {
  const clause = clauseAround(passage.text, shift(span, -statement.start));
  const own = nearest([
    clause.text,
    OPENING.exec(passage.text)?.[0] ?? "",
    passage.key?.text ?? "",
    ...passage.introductions,
  ]);
  return { own, all: { ...settingIn(labelOf(statement.file)), ...settingUnder(statement.headings), ...own } };
});

/** Whether the two speak of different divisions, or one of a division that makes it an exception to the other. */
export function settingsDiffer(a: Position, b: Position, exceptions: readonly Dimension[]): boolean {
  const [x, y] = [settingsOf(a), settingsOf(b)];
  return DIMENSIONS.some((dimension) => {
    const [here, there] = [x.all[dimension], y.all[dimension]];
    if (here && there) return !here.some((name) => there.includes(name));
    return exceptions.includes(dimension) && (x.own[dimension] ?? y.own[dimension]) !== undefined;
  });
}
