import { memoize, unique } from "../collections.ts";
import { withoutMarkup } from "../parse/inline.ts";
import { MAX_STATEMENT_LENGTH, type Statement } from "../parse/statement.ts";
import { isNumber, stem, termsOf } from "../similarity/terms.ts";
import { allMatches } from "../text/matches.ts";

/** A statement as far as it can be compared with another. */
export interface Fact {
  statement: Statement;
  /** Its text without links, dates and folders. */
  words: string;
  terms: Set<string>;
  numbers: string[];
  /** The terms that it denies or forbids. */
  denied: Set<string>;
}

const MIN_TERMS = 3;
const MAX_TERMS = 40;

const KEY = /^\W{0,4}\*\*[^*\n]{1,40}(?::\*\*|\*\* ?:)/;
const DENIAL = /(?:\b(?:no|not|never|without|avoid|against)|n't)\b((?:(?! - )[^.,;:()—]){1,80})/gi;
const NOISE = /\]\([^)\s]{1,300}\)|\b20\d\d-\d\d-\d\d(?:[ T][\d:]+)?/g;

/** A pointer to where a fact is kept is the cure for a restatement, and not one more. */
const POINTER =
  /^\W*(?:see|refer to|read|related|source|last updated|updated|created|date|status|version|owner|author|priority)\b|^\W*\[[^\]]+\]\(|^@/i;

/** Files of one folder share all of its name, which would make any two of them look alike. */
const FOLDERS =
  /(?<![\w/.@-])[~.@]?\/?(?:[\w.@[\]-]{1,60}\/){1,12}(?=[\w.-]{1,80}\.[a-z]{1,4}\b)|(?<=`)\/?(?:[\w.@-]{1,60}\/){1,12}(?=[\w.-]{1,80}\/?`)/g;
const IDENTIFIER = /(?<=`)[A-Za-z]\w{0,60}(?:[A-Z][a-z]|[_.][a-z])\w{0,60}(?=[`(])|\b[\w.]{3,60}(?=\(\))/g;
const CLAUSE_BREAK =
  /\s[-–—]\s|[;—]|,\s(?=\w+ing\b|which|so|but)|\s(?:because|since|so that|to (?:prevent|avoid|ensure))\s/;

/** Each row's words are taken for its first. */
const SYNONYMS = [
  "user human",
  "concurrent simultaneous parallel",
  "require need mandatory necessary",
  "beside next alongside",
  "max maximum limit",
  "min minimum",
  "config configuration configure setting",
  "database db",
  "directory folder dir",
  "repository repo",
  "remove delete",
  "add insert",
  "auth authentication",
  "documentation doc",
  "store keep save",
  "approval permission consent",
  "indent indentation",
].map((row) => row.split(" ").map(stem));
const MEANINGS = new Map(SYNONYMS.flatMap(([first = "", ...others]) => others.map((other) => [other, first] as const)));

function meaningOf(text: string): Set<string> {
  const meaning = new Set<string>();
  if (text === "") return meaning;
  // An identifier is one word here, or any two mentions of it would look like one fact.
  const joined = text
    .toLowerCase()
    .replace(/\.js\b/g, "")
    .replace(/(?<=[a-z])[_.](?=[a-z])/g, "");
  for (const term of termsOf(joined)) meaning.add(MEANINGS.get(term) ?? term);
  return meaning;
}

function clausesOf(words: string): string[] {
  const body = words.replace(KEY, "");
  const clauses = body.replace(/\([^()]{0,200}\)/g, " ").split(CLAUSE_BREAK);
  return unique([body, ...clauses]).filter((clause) => clause !== words);
}

export function factOf(statement: Statement): Fact | undefined {
  const { kind, text, checked } = statement;
  if (text.length > MAX_STATEMENT_LENGTH || kind === "heading" || kind === "code" || checked === false)
    return undefined;
  const isLeadIn = /[:?]\W*$/.test(text) && !/`\W*$/.test(text);
  const isTitle = /^\W{0,4}\*\*[^*]+\*\*\W*$/.test(text) && text.length < 50;
  if (isLeadIn || isTitle || POINTER.test(text)) return undefined;
  const plain = text.replace(NOISE, " ");
  const words = plain.includes("/") ? plain.replace(FOLDERS, "") : plain;
  const terms = meaningOf(words);
  if (terms.size < MIN_TERMS || terms.size > MAX_TERMS) return undefined;
  const denials = allMatches(withoutMarkup(words), DENIAL)
    .map(([, what]) => what)
    .join(" ");
  return { statement, words, terms, numbers: [...terms].filter(isNumber), denied: meaningOf(denials) };
}

/** The terms of each part that could stand alone: the whole, what follows a `**Key**:`, and each clause. */
export const partsOf = memoize(({ words, terms }: Fact): Set<string>[] =>
  [terms, ...clausesOf(words).map(meaningOf)].filter(({ size }) => size >= Math.max(MIN_TERMS, terms.size / 3)),
);

/** Its terms that are identifiers or file names. */
export const namesOf = memoize(({ words }: Fact): Set<string> => meaningOf(words.match(IDENTIFIER)?.join(" ") ?? ""));
