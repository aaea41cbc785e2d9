import { withoutMarkup, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { contains, shift } from "../../text/span.ts";
import { speaksOfWhatExists } from "../existence.ts";
import { type Mention, topicOf } from "./statements.ts";

export type Trait = "indent" | "quotes" | "line length";

/** A rule of layout that a formatter also decides. */
export interface StyleMention extends Mention {
  trait: Trait;
  /** "tab" or a number, or "single" or "double". */
  value: string;
  /** The extensions of the languages that it is said of. Empty when it names none. */
  extensions: string[];
}

const WORDINGS = (
  [
    ["indent", "\\b(?<value>[248])[ -]spaces?(?: +(?:for|of|per))? +indent"],
    [
      "indent",
      "\\bindent(?:ation|s|ed)?(?: +(?:style|size|width))?(?: *[:|]| +(?:with|by|is|of|using|uses))? +(?:use +)?(?<value>[248](?=[ -]spaces?)|tab(?=s?\\b))",
    ],
    ["indent", "\\b(?<value>tab)s?(?: +for)? +indent"],
    [
      "quotes",
      "(?:^\\W*|\\b(?:use|prefer|with|strings +(?:use|take)) +|[,:(] *)(?<value>single|double)[ -]quote[sd]?(?= *(?:$|[.,;)(]|for +(?:all +)?strings|strings|and\\b))",
    ],
    [
      "quotes",
      "^\\W*(?:string +)?quote(?:s| +style) *[:|] *(?<value>single|double)(?= *(?:$|[.|(]|quotes *(?:$|[.|(])))",
    ],
    [
      "line length",
      "\\blines +(?:(?:of|to|are) +)?(?:at +most|up +to|limited +to|(?:a +)?max(?:imum)?(?: +of)?|wrap(?:ped)? +at) +(?<value>\\d{2,3}) +(?:char|col)",
    ],
    [
      "line length",
      "\\b(?:line[ -](?:length|width)|print ?width)(?: +limit)?(?: *[:=|]| +(?:is|of|to))? *(?:max(?:imum)? +)?(?<value>\\d{2,3})\\b(?![-/]\\d)",
    ],
    [
      "line length",
      "(?<![\\d-])(?<value>\\d{2,3})[ -](?:char(?:acter)?s?|col(?:umn)?s?)(?: +max(?:imum)?)? +(?:line(?:s\\b| +(?:length|width|limit))|per line)",
    ],
  ] as const
).map(([trait, source]) => [trait, new RegExp(source, "di")] as const);

const LANGUAGES: [RegExp, string[]][] = [
  [/\b(?:typescript|javascript|[jt]sx?|prettier|biome|eslint)\b/i, ["ts", "js"]],
  [/\b(?:python|py|ruff|black|pep ?8)\b/i, ["py"]],
  [/\brust(?:fmt)?\b/i, ["rs"]],
  [/\bGo\b|\bgofmt\b/, ["go"]],
  [/\bya?ml\b/i, ["yml", "yaml"]],
  [/\b(?:shell|bash)\b/i, ["sh"]],
  [/\bmarkdown\b/i, ["md"]],
  [/\bkotlin\b/i, ["kt"]],
  [/\bruby\b|\brubocop\b/i, ["rb"]],
  [/\bC#/, ["cs"]],
  ...["java", "php", "swift", "json", "css", "html", "sql", "xml"].map((name): [RegExp, string[]] => [
    new RegExp(`\\b${name}\\b`, "i"),
    [name],
  ]),
];

const NOT_CODE = /\b(?:commit|subject|docstrings?|comments?|prose|jsx|attributes?|output|makefiles?)\b/i;

function extensionsIn(text: string): string[] {
  return LANGUAGES.flatMap(([pattern, extensions]) => (pattern.test(text) ? extensions : []));
}

export function stylesOf(statement: Statement): StyleMention[] {
  if (statement.kind === "code" || statement.file.isProcedure || !/indent|quote|line|width/i.test(statement.text))
    return [];
  const text = withoutMarkup(statement.text);
  return WORDINGS.flatMap(([trait, wording]): StyleMention[] => {
    const match = wording.exec(text);
    const value = match && wordsOf(match, "value");
    if (!value || NOT_CODE.test(`${text} ${topicOf(statement)}`)) return [];
    const span = shift(value, statement.start);
    const column = statement.block.columns?.[statement.cells?.findIndex((cell) => contains(cell, span)) ?? -1] ?? "";
    const places = [column, text, topicOf(statement), statement.headings.join("\n"), statement.file.path];
    const extensions = places.map(extensionsIn).find((found) => found.length > 0) ?? [];
    return speaksOfWhatExists(statement, span)
      ? [{ statement, span, trait, value: value.text.toLowerCase(), extensions }]
      : [];
  });
}
