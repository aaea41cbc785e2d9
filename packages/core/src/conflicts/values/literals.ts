import { part } from "../../claims/phrases.ts";
import { wordSet } from "../../collections.ts";
import { codeSpans, type Words, wordsOf } from "../../parse/inline.ts";
import { overlaps } from "../../text/span.ts";
import { oneLine } from "../../text/wording.ts";
import { inOneFile, type Matter, positionAt, undivided } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { bagOf, contentWords, pathsDiffer, stem } from "../words.ts";
import { type Subjected, underFullerSubjects } from "./shared-subjects.ts";
import { isTimeless, standsForAll } from "./subjects.ts";

const VALUE = `["']?(?<value>[\\w@./~#][^\\s"'(),;|]*?)["']?(?= *(?:\\.? *$|[(|;,]|\\. | [-–—] ))`;
const NAME = "^\\W*(?:(?:the|our) +)?(?<name>\\w[\\w.-]*(?: +[\\w-]+){0,3}?)";

const AFTER_KEY = new RegExp(`^[ :|]+${VALUE}`, "d");
const IN_PROSE = new RegExp(
  `${NAME} +(?:is(?: +(?:set +to|always|at|in|named|called))?|lives +(?:in|at)) +${VALUE}`,
  "di",
);
const FOLDER =
  /^\W*(?:all +)?(?<name>\w+(?: +\w+)??) +(?:live|go|belong|are(?: +(?:kept|stored|located))?) +(?:in|under) +(?<value>[\w.][\w./-]*\/)[ .]*$/di;
const PREFIXED =
  /^\W*(?:all +)?(?:API +)?(?:routes|endpoints) +(?:are +(?:prefixed +with|(?:mounted|served) +(?:at|under))|live +under|start +with) +(?<value>\/[\w/-]+)[ .]*$/di;
const DEFAULTS = [
  `^\\W*the +default +(?:value +)?(?:of|for) +(?<name>[\\w.-]+) +is +${VALUE}`,
  `${NAME} +defaults +to +${VALUE}`,
  `${NAME} +is +["']?(?<value>[\\w./-]+)["']? +by default`,
  `^\\W*(?<name>\\w+_\\w+)\\b.{0,80}?\\bdefault(?:s +to| *:| +is)? +${VALUE.replace("[(|;,]", "[()|;,]")}`,
].map((wording) => new RegExp(wording, "di"));

/** What a name must end in to have one value. "Test file" and "Related module" have many. */
const ATTRIBUTES = new Set(
  [
    ...wordSet(`
      point entrypoint path prefix url host hostname domain region zone bucket folder root namespace schema
      branch name id level format encoding locale language currency timezone algorithm header cookie image scheme
      profile channel queue topic cluster registry theme font separator delimiter`),
  ].map(stem),
);

/** These mean the same all over a project, with no word before them. */
const WHOLE = wordSet("entrypoint region encoding");

/** Each part of a project may have its own "base URL" or "output folder". */
const UNSPECIFIC = wordSet(
  "base default main root file full output input source config working class table module package",
);
const OF_NO_PART = wordSet("startup boot entry hosting deployment");

const CUE = /:|\||\b(?:is|are|lives?|go|belong|start)\b|default/i;
const SETTING = /^[A-Za-z]\w*[_.]\w[\w.]*$/;
const PLACEHOLDER = /[<{*$…]|\.\.\.|example|your|xxx|^(?:none|null|unset|empty|n\/a|tbd|required|auto)$/i;

interface Given {
  name: string;
  value: Words;
  isDefault: boolean;
}

function defaultIn({ text, key, statement }: Passage): Given | undefined {
  const column = statement.block.columns?.findIndex((title) => /^\W*default(?: value)?\W*$/i.test(title)) ?? -1;
  const cell = column > 0 ? statement.cells?.[column] : undefined;
  if (cell && key) {
    const value = part(text, cell.start - statement.start, cell.end - statement.start);
    return /^\S*\w\S*$/.test(value.text) ? { name: key.text, value, isDefault: true } : undefined;
  }
  const match = /default/i.test(text) && DEFAULTS.map((wording) => wording.exec(text)).find(Boolean);
  const value = match && wordsOf(match, "value");
  return match && value ? { name: match.groups?.name ?? "", value, isDefault: true } : undefined;
}

function givenIn(passage: Passage): Given | undefined {
  const { text, key, statement } = passage;
  const byDefault = defaultIn(passage);
  if (byDefault || (statement.cells?.length ?? 0) > 2) return byDefault;
  const folder = FOLDER.exec(text);
  const path = folder && wordsOf(folder, "value");
  if (path) return { name: `${folder.groups?.name} folder`, value: path, isDefault: false };
  const prefixed = PREFIXED.exec(text);
  const prefix = prefixed && wordsOf(prefixed, "value");
  if (prefix) return { name: "API prefix", value: prefix, isDefault: false };
  const match = key ? AFTER_KEY.exec(text.slice(key.end)) : IN_PROSE.exec(text);
  const found = match && wordsOf(match, "value");
  if (!match || !found) return undefined;
  const value = part(text, found.start + (key?.end ?? 0), found.end + (key?.end ?? 0));
  // "A, B" is a list, of which the other place may give either.
  if (/^\W*,/.test(text.slice(value.end))) return undefined;
  return { name: key?.text ?? match.groups?.name ?? "", value, isDefault: false };
}

/** A path and an address may name one place, so only values of one shape are compared. */
function shapeOf(value: string): string {
  if (value.includes("://")) return /localhost|127\.0/.test(value) ? "local" : "address";
  if (/^\d+(?:\.\d+)?$/.test(value)) return "number";
  if (/^\d/.test(value)) return `amount ${value.replace(/[\d.]/g, "")}`;
  return value.includes("/") || /\.[a-z]{1,4}$/.test(value) ? `path${/\.\w+$/.exec(value)?.[0] ?? ""}` : "word";
}

function literalsIn(passage: Passage): Subjected[] {
  const { text, key, statement } = passage;
  const given = statement.kind !== "code" && statement.kind !== "heading" && CUE.test(text) && givenIn(passage);
  if (!given || PLACEHOLDER.test(given.value.text)) return [];
  const { name, value, isDefault } = given;
  const isLiteral = /[\d/_]|\w\.\w/.test(value.text) || codeSpans(statement.text).some((code) => overlaps(code, value));
  const isSetting = isDefault && SETTING.test(name);
  const isEntry = key !== undefined && /^[\w-]+\W*$/.test(text.slice(value.start)) && name.includes(" ");
  if (!(isLiteral || isEntry || isSetting) || !isTimeless(passage)) return [];
  const words = contentWords(
    name
      .replace(/entry[ -]point/i, "entrypoint")
      .replace(/\bdir(?:ectory)?$/i, "folder")
      .replace(/^(?:api base path|route prefix)$/i, "api prefix"),
  );
  if (!isSetting && !ATTRIBUTES.has(stem(words.at(-1) ?? ""))) return [];
  const subject = isDefault && !isSetting ? ["default", ...words] : words;
  const object = value.text.toLowerCase().replace(/^["']|["']$/g, "");
  const kind = `literal ${shapeOf(object)}`;
  const isSpecific = subject.slice(0, -1).some((word) => !UNSPECIFIC.has(word));
  const isGeneral = subject.length > 1 || WHOLE.has(subject[0] ?? "");
  const isComplete = isSetting || isSpecific || (isGeneral && standsForAll(passage, [...subject, ...OF_NO_PART]));
  // Any other name means something only with the words around it.
  const place = isComplete ? "" : ` in ${(isGeneral && statement.headings.at(-1)) || statement.file.path}`;
  const retort = `gives ${value.text}`;
  const says = `${retort} ${isDefault ? "as the default of" : "for"} "${oneLine(name)}"`;
  const position = positionAt(passage, value, { topic: `${kind} ${bagOf(subject)}${place}`, object, says, retort });
  return [{ ...position, kind, subject }];
}

/** Two literal values for one attribute or one setting's default, in a list, a table or a sentence. */
export const literals: Matter = {
  exceptions: ["platform", "theme", "layer", "part"],
  read(passages) {
    const positions = currentOf(passages).flatMap(literalsIn);
    return undivided([...positions, ...underFullerSubjects(positions)]);
  },
  clash: (a, b) => pathsDiffer(a.object, b.object) && !inOneFile(a, b),
};
