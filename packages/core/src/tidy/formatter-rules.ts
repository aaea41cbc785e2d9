import { droppingStatement } from "../edits/entries.ts";
import type { Statement } from "../parse/statement.ts";
import { readTexts, type Tree } from "../tree/tree.ts";
import { type Proposal, propose } from "./proposal.ts";

/** Each formatter's files at the root, and the languages that a rule for it may name. */
const FORMATTERS: { files: string[]; languages: string }[] = [
  {
    files: [
      ".prettierrc",
      ".prettierrc.json",
      ".prettierrc.yaml",
      ".prettierrc.yml",
      "prettier.config.js",
      "prettier.config.mjs",
    ],
    languages: "prettier|javascript|typescript|js|ts",
  },
  { files: ["biome.json", "biome.jsonc"], languages: "biome|javascript|typescript|js|ts" },
  { files: ["rustfmt.toml", ".rustfmt.toml"], languages: "rustfmt|rust" },
  { files: ["ruff.toml", ".ruff.toml", "pyproject.toml"], languages: "ruff|black|python" },
];

/** What prose says, and the settings that say the same. `$` stands for the number in the prose. */
const SETTINGS: [prose: RegExp, settings: string[]][] = [
  [/\b(\d)[ -]spaces?\b/, ["tabWidth=$", "indentWidth=$", "tab_spaces=$", "indent-width=$"]],
  [/\btabs\b/, ["useTabs=true", "indentStyle=tab", "hard_tabs=true", "indent-style=tab"]],
  [/\bsingle[ -]quotes\b/, ["singleQuote=true", "quoteStyle=single", "quote-style=single"]],
  [/\bdouble[ -]quotes\b/, ["singleQuote=false", "quoteStyle=double", "quote-style=double"]],
  [/\b(?:no|omit|without) semicolons\b/, ["semi=false", "semicolons=asNeeded"]],
  [/\bsemicolons\b/, ["semi=true", "semicolons=always"]],
  [/\bno trailing commas\b/, ["trailingComma=none", "trailingCommas=none"]],
  [/\btrailing commas\b/, ["trailingComma=all", "trailingCommas=all"]],
  [/\b(\d{2,3})\b/, ["printWidth=$", "lineWidth=$", "max_width=$", "line-length=$"]],
];

const FILLER =
  "use|always|prefer|and|with|for|of|to|is|at|in|the|a|keep|code|style|format(?:ting)?|indent(?:s|ation)?|strings?|lines?|length|width|max(?:imum)?|limit|char(?:acter)?s?|columns?|under|required";

function settingsIn(text: string): string[] {
  const live = text.replace(/^\s*(?:#|\/\/).*$/gm, "");
  const pairs = [...live.matchAll(/([\w-]{1,30})["']? *[:=] *["']?(\w+)/g)];
  // A setting with two values differs by language or folder, which the prose may be right to point out.
  const single = pairs.filter(([, key, value]) => !pairs.some((other) => other[1] === key && other[2] !== value));
  return single.map(([, key, value]) => `${key}=${value}`);
}

/** The settings that say all that the words do, if there are such. */
function settingsFor(words: string, settings: readonly string[], languages: string): string[] {
  let rest = words.toLowerCase();
  const found: string[] = [];
  for (const [prose, wanted] of SETTINGS) {
    const match = prose.exec(rest);
    if (!match) continue;
    const setting = wanted.map((one) => one.replace("$", match[1] ?? "")).find((one) => settings.includes(one));
    if (!setting) return [];
    found.push(setting);
    rest = rest.replace(prose, " ");
  }
  return /[\p{L}\d]/u.test(rest.replace(new RegExp(`\\b(?:${FILLER}|${languages})\\b`, "g"), "")) ? [] : found;
}

/** Rules of style that a formatter's settings already enforce. */
export async function formatterCulls(statements: readonly Statement[], tree: Tree): Promise<Proposal[]> {
  const texts = await readTexts(
    tree,
    FORMATTERS.flatMap(({ files }) => files),
  );
  const rules = statements.filter(
    ({ kind, file }) => (kind === "item" || kind === "sentence") && file.origin === "project" && file.folder === "",
  );
  return [...texts].flatMap(([path, text]) => {
    const settings = settingsIn(text);
    const languages = FORMATTERS.find(({ files }) => files.includes(path))?.languages ?? "";
    return rules.flatMap((statement) => {
      const found = settingsFor(statement.text, settings, languages);
      const change = found.length > 0 && droppingStatement(statement);
      if (!change) return [];
      const evidence = `${path}: ${found.join(", ")}`;
      return propose(change, { operation: "cull", rung: "covered", reason: "The formatter enforces this.", evidence });
    });
  });
}
