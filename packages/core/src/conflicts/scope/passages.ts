import type { Facts } from "../../checks/check.ts";
import { part } from "../../claims/phrases.ts";
import { memoize } from "../../collections.ts";
import { withoutDiagrams } from "../../parse/diagrams.ts";
import { codeSpans, type Words, withoutMarkup } from "../../parse/inline.ts";
import { isAccount, parentsOf, type Statement } from "../../parse/statement.ts";
import type { PileFile } from "../../pile/pile.ts";
import { type Standing, standingOfContext, standingOfWords, weakest, withoutAsides } from "./standing.ts";

/** A statement, made ready for comparing. */
export interface Passage {
  statement: Statement;
  /** Its text with markup, link targets and examples blanked, so that offsets still hold. */
  text: string;
  /** The "Key" of "Key: value", or a row's first cell. */
  key: Words | undefined;
  /** The parent items and the words that introduce it, nearest first. */
  introductions: string[];
  standing: Standing;
}

/** Longer than this it is no sentence, and the patterns would spend their time on it for nothing. */
const MAX_LENGTH = 600;

/** A rule file of this size is some library's manual, which speaks of projects in general. */
const MANUAL_BYTES = 50_000;
const ONE_OF_MANY = /\/(?:rules|instructions)\//;

/** Code in any other language illustrates, and says nothing of the project. */
const TELLING_CODE = /^(?:|sh|bash|zsh|shell|console|powershell|text|txt|plaintext|env)$/;

const UNSAID =
  /\]\([^()\s]*\)|\b(?:e\.g\b|for example|for instance|such as)[^)]*|\b(?:compared (?:to|with)|(?:faster|slower|lighter|smaller|better) than|unlike) [^,;)]*/gi;
const KEY = /^[^\w@]{0,8}([\w@][^:|\n]{0,50}?) *:(?= |$)/d;

function keyOf({ cells, start, text: written }: Statement, text: string): Words | undefined {
  const [first] = cells ?? [];
  if (first) return part(text, first.start - start, first.end - start);
  const place = KEY.exec(text)?.indices?.[1];
  if (!place) return undefined;
  // The colon of `# type: ignore` ends no key.
  const isInCode = codeSpans(written).some((code) => code.start < place[1] && place[1] + 1 < code.end);
  return isInCode ? undefined : part(text, ...place);
}

/** The words of a file's name and of the folder that it is in. A month in the name tells when it was begun, and no more. */
export const labelOf = memoize(({ path }: PileFile): string =>
  path
    .replace(
      /^.*(?:memor(?:y|ies)(?:-bank)?|rules|steering|instructions)\/|[_-][a-z]{3,9}[_-]?20\d\d(?=\.)|\.\w+$/g,
      "",
    )
    .replace(/(?<=[a-z])(?=[A-Z\d])|[_/.-]/g, " "),
);

const titleOf = memoize(({ text }: PileFile) => /^# +(.*)/m.exec(text)?.[1]?.trim());

/** The headings without the title, which repeats the name of the project or of the file. */
export function sectionsOf({ file, headings }: Statement): string[] {
  return headings[0] === titleOf(file) ? headings.slice(1) : headings;
}

/** The title of these has the project's name, and "Todo app" or "Dream journal" makes no plan or log of them. */
const ON_THE_PROJECT =
  /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI|copilot-instructions|(?:tech|product)Context|systemPatterns|projectbrief|project_overview|tech_stack|suggested_commands|memory-bank\/(?:brief|product|tech|architecture))\.md$/i;

/** `opener` is the first sentence of its list item, or the comment above a line of code. */
function introductionsOf(statement: Statement, opener: Statement | undefined): string[] {
  const { lead } = statement;
  const introduces = lead !== undefined && /(?::|\*\*)\W{0,3}$/.test(lead.text);
  return [opener, ...parentsOf(statement), introduces ? lead : undefined].flatMap((near) =>
    near ? withoutMarkup(near.text).slice(0, MAX_LENGTH) : [],
  );
}

function openerAfter(statement: Statement, opener: Statement | undefined): Statement | undefined {
  if (statement.kind === "code") return statement.text.startsWith("#") ? statement : opener;
  return statement.kind === "item" ? (opener ?? statement) : undefined;
}

export function isManual(file: PileFile): boolean {
  return (
    file.role === "instruction" &&
    file.bytes > MANUAL_BYTES &&
    (file.loading !== "start" || ONE_OF_MANY.test(file.path))
  );
}

const STAMP = /^\W*(?:author|created|last updated)\W*:/im;

/** Beside an author or a date, "Version" is that of the document. */
function isDocumentsVersion({ file, block, text }: Statement): boolean {
  return (
    /^\W*version\W*:/i.test(text) &&
    STAMP.test(file.text.slice(block.start, Math.min(block.end, block.start + MAX_LENGTH)))
  );
}

function isComparable(statement: Statement): boolean {
  const { file, kind, block, text } = statement;
  return (
    !isDocumentsVersion(statement) &&
    !file.isProcedure &&
    !isManual(file) &&
    text.length <= MAX_LENGTH &&
    (kind !== "code" || TELLING_CODE.test(block.language ?? ""))
  );
}

export const passagesOf = memoize(({ statements }: Facts): Passage[] => {
  const known = new Map<string, Standing>();
  const standingUnder = (context: string): Standing => {
    const standing = known.get(context) ?? standingOfContext(context);
    known.set(context, standing);
    return standing;
  };
  const passages: Passage[] = [];
  let opener: Statement | undefined;
  for (const statement of withoutDiagrams(statements).filter(isComparable)) {
    if (opener?.block !== statement.block) opener = undefined;
    const text = withoutAsides(withoutMarkup(statement.text).replace(UNSAID, (words) => " ".repeat(words.length)));
    const key = keyOf(statement, text);
    const isComment = statement.kind === "code" && text.startsWith("#");
    const introductions = introductionsOf(statement, isComment ? undefined : opener);
    const { file, headings, kind, checked } = statement;
    const label = file.role === "instruction" && file.loading === "start" ? "" : labelOf(file);
    const context = [
      label,
      ...(ON_THE_PROJECT.test(file.path) ? sectionsOf(statement) : headings),
      ...introductions,
      kind === "heading" ? text : (key?.text ?? ""),
    ];
    const standing = weakest([
      checked === false ? "aside" : isAccount(statement) ? "event" : "current",
      standingOfWords(text),
      ...context.map(standingUnder),
    ]);
    passages.push({ statement, text, key, introductions, standing });
    opener = openerAfter(statement, opener);
  }
  return passages;
});

export const currentOf = memoize((passages: readonly Passage[]): Passage[] =>
  passages.filter(({ standing }) => standing === "current"),
);

export const passageOf = memoize(
  (passages: readonly Passage[]) => new Map(passages.map((passage) => [passage.statement, passage])),
);
