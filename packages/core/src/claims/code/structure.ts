import { type Words, withoutMarkup, wordsOf } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { allMatches } from "../../text/matches.ts";
import { shift } from "../../text/span.ts";
import { speaksOfWhatExists } from "../existence.ts";
import { isSourceFile } from "../references/path-shapes.ts";
import { type Mention, wordsAround } from "./statements.ts";

/** That a symbol or module lives in a file, or that a module uses another. The span is the object's. */
export interface Relation extends Mention {
  subject: string;
  object: string;
  isDenied: boolean;
}

const NAME = "(?<![\\w./-])(?<subject>[A-Za-z_][\\w./-]{1,100}(?<!\\.))(?:\\(\\))?";
const FILE = "(?<![\\w./-])(?<object>[\\w@./-]{1,200}\\.[a-z]{1,5})(?![\\w/])";
const KIND =
  "(?: +(?:class|function|method|type|interface|struct|enum|trait|component|hook|constant|module|namespace|package))?";

const LOCATIONS = [
  `${NAME}${KIND} +(?:lives|resides|(?:is|are) +(?:defined|declared|implemented|located)|is) +in +${FILE}`,
  `(?<=\`)${NAME}\`${KIND} +(?:\\((?:(?:defined )?in )?|(?:defined +)?in +)\`${FILE}(?::[\\d-]+)?\`(?! *(?:,|and|or|\\+|/) *\`| (?:is|has) an? )`,
  `${FILE}(?:::?|#)(?<subject>[A-Za-z_]\\w{2,80})`,
].map((source) => new RegExp(source, "dg"));

const DEPENDENCY = new RegExp(
  `${NAME}${KIND} +(?:(?<denied>(?:does +not|doesn't) +(?:depend +on|import|require))|depends +on|imports|requires) +(?:the +)?(?<object>[A-Za-z_][\\w./-]{1,100}(?<!\\.))`,
  "dg",
);

function relationsIn(statement: Statement, text: string, pattern: RegExp): (Relation & { subjectAt: Words })[] {
  return allMatches(text, pattern).flatMap((match) => {
    const [subject, object] = [wordsOf(match, "subject"), wordsOf(match, "object")];
    if (!subject || !object || !speaksOfWhatExists(statement, shift(subject, statement.start))) return [];
    const span = shift(object, statement.start);
    return [
      {
        statement,
        span,
        subject: subject.text,
        subjectAt: subject,
        object: object.text,
        isDenied: match.groups?.denied !== undefined,
      },
    ];
  });
}

function isProse({ kind, file }: Statement): boolean {
  return kind !== "code" && !file.isProcedure;
}

/** "Call `x` in `a.ts`" tells where to put something, and not where it is. */
const INSTRUCTS = /\b(?:add|call|use|register|import|put|set|export|wrap|enable|mock|include|list)\b[^.;]*$/i;

export function locationsOf(statement: Statement): Relation[] {
  if (!isProse(statement) || !/\w\.[a-z]/.test(statement.text)) return [];
  const [stated, ...marked] = LOCATIONS;
  const found = [
    ...(stated ? relationsIn(statement, withoutMarkup(statement.text), stated) : []),
    ...marked
      .flatMap((pattern) => relationsIn(statement, statement.text, pattern))
      .filter(({ subjectAt }) => !INSTRUCTS.test(statement.text.slice(0, subjectAt.start))),
  ];
  // A file does not live in another: the two are a source and its bundle, or a caller and what it calls.
  return found.filter(({ subject, span }) => !isSourceFile(subject) && speaksOfWhatExists(statement, span));
}

const BESIDE = new RegExp(
  `^(?:\\(\\))?\`${KIND} +(?:\\((?:(?:defined +)?in +)?|(?<from>from +)|(?:(?:is +)?(?:defined|declared|implemented) +|lives +|is +)?in +)\`${FILE}(?::[\\d-]+)?\``,
);
const READ_IN = new RegExp(`^\`[^\`.;]{0,60}\\bread (?:in|by) \`${FILE}\``);
const IN_TEMPLATE =
  /^`[^`.;]{0,40}\b(?:see|listed in|documented in) `(?<object>[\w./-]{0,100}\.env\.(?:example|sample|template))`/;
const FILE_CELL = new RegExp(`\\| *\`${FILE}(?::[\\d-]+)?\` *(?=\\|)`, "g");
const FILE_COLUMN = /^\W*(?:file|location|path|source|defined in|where)\W*$/i;

function fileInRow({ statement: { text, block } }: Mention, before: string, after: string): string | undefined {
  const isOwnCell = /\| *`$/.test(before) && /^(?:\(\))?` *\|/.test(after);
  if (!isOwnCell || !block.columns?.some((title) => FILE_COLUMN.test(title))) return undefined;
  const [only, other] = allMatches(text, FILE_CELL);
  return other ? undefined : only?.groups?.object;
}

/** The file that the words right beside a name, or its row, give as the one that has it. */
export function fileSaidToHave(mention: Mention): string | undefined {
  const [before, after] = wordsAround(mention);
  if (!isProse(mention.statement) || !before.endsWith("`")) return undefined;
  const { object, from } = (BESIDE.exec(after) ?? READ_IN.exec(after) ?? IN_TEMPLATE.exec(after))?.groups ?? {};
  if (!object) return fileInRow(mention, before, after);
  return from || !INSTRUCTS.test(before) ? object : undefined;
}

export function moduleUsesOf(statement: Statement): Relation[] {
  if (!isProse(statement) || !/depend|import|require/.test(statement.text)) return [];
  return relationsIn(statement, withoutMarkup(statement.text), DEPENDENCY);
}
