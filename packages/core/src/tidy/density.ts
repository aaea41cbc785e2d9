import { groupBy, sum } from "../collections.ts";
import { withoutCode } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";

const LONG_BULLET_WORDS = 25;
const LONG_SENTENCE_WORDS = 20;
const STACKED_CLAUSES = 3;
const SEVERAL_RULES = 2;

const CLAUSE = /[;(—]| - |, (?:and|but|so|which|because|unless|while|then|except)\b/g;
const RULE = /\b(?:always|never|must|should|do not|don't|avoid|prefer|ensure)\b/gi;

function wordsIn({ text }: Statement): number {
  return text.split(/\s+/).length;
}

function countIn(pattern: RegExp, { text }: Statement): number {
  return withoutCode(text).match(pattern)?.length ?? 0;
}

function sentenceScore(sentence: Statement): number {
  return Math.floor(wordsIn(sentence) / LONG_SENTENCE_WORDS) + Number(countIn(CLAUSE, sentence) >= STACKED_CLAUSES);
}

function bulletScore(sentences: Statement[]): number {
  const rules = sum(sentences.map((sentence) => countIn(RULE, sentence)));
  return Math.floor(sum(sentences.map(wordsIn)) / LONG_BULLET_WORDS) + Number(rules >= SEVERAL_RULES);
}

/** A point for each very long bullet or sentence, each stack of clauses, and each bullet with several rules. */
export function densityOf(statements: readonly Statement[]): number {
  const prose = statements.filter(({ kind }) => kind === "item" || kind === "sentence");
  const bullets = groupBy(
    prose.filter(({ kind }) => kind === "item"),
    ({ block }) => block,
  );
  return sum(prose.map(sentenceScore)) + sum([...bullets.values()].map(bulletScore));
}
