import type { Span } from "../text/span.ts";

/** What stands around some words: their sentence on either side, and the lines that introduce their list or block. */
export interface Setting {
  before: string;
  after: string;
  lead: string;
  /** The last few paragraphs. */
  above: string;
}

const REACH = 300;
const SENTENCE_BREAK = /[.!?]["')]?\s|\n\s*\n|\n(?=[ \t]*(?:[-+#|>~\p{Lu}]|\d+[.)] ))|<!--|-->/u;
const LIST_OR_BLOCK_LINE = /^\s*(?:[-+]\s|\d+[.)] |\||$|(?:ba|z)?sh$|shell$|text$|console$)/;

/** Without emphasis, backticks and curly quotes. Each replacement is one unit long, so that offsets still hold. */
export function plainWords(text: string): string {
  return text
    .replace(/^([ \t]*)\* /gm, "$1- ")
    .replace(/[*`\u00a0]/g, " ")
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

export function settingOf(text: string, { start, end }: Span): Setting {
  const above = text.slice(Math.max(start - 4 * REACH, 0), start);
  const lead = above
    .split("\n")
    .slice(0, -1)
    .findLast((line) => !LIST_OR_BLOCK_LINE.test(line) || /: *$/.test(line));
  // The words' own first letter shows whether their line starts a sentence.
  const opening = `${above.slice(-REACH)}${text.charAt(start)}`.split(SENTENCE_BREAK).at(-1) ?? "";
  return {
    before: opening.slice(0, -1),
    after: text.slice(end, end + REACH).split(SENTENCE_BREAK, 1)[0] ?? "",
    above,
    lead: lead && /^\s*#|: *$/.test(lead) ? lead : "",
  };
}

const NEGATION =
  /(?:\b(?:never|not|avoid|refuses?|cannot|nor|forbid\w*|prohibit\w*|prevents?|blocks?|den(?:y|ies)|instead of|rather than|no)|n't)\b(?! (?:forget|hesitate|fail|matter))/i;
/** "Do not ask, just send it" forbids the asking alone. */
const CLAUSE_BREAK = /[;—]|\b(?:but|just|then|simply|instead,)\s|, and\s/i;
const FORBIDDING_LEAD =
  /\b(?:never|do not|don'?ts?|must not|avoid|forbidden|prohibited|not allowed|anti-?patterns?)\b/i;
const CONDEMNED = /^.{0,60}\b(?:is|are) (?:\w+ )?(?:forbidden|prohibited|banned|not allowed|unsafe|dangerous|blocked)/i;

export function isForbidden({ before, after, lead }: Setting): boolean {
  const clause = before.split(CLAUSE_BREAK).at(-1) ?? "";
  return NEGATION.test(clause) || /❌|🚫/u.test(before) || FORBIDDING_LEAD.test(lead) || CONDEMNED.test(after);
}

const ABOUT_ATTACKS =
  /\b(?:injections?|jailbreaks?|attacks?|malicious|suspicious|untrusted|adversarial|red flags?|threats?|vulnerab\w+|detect\w*|(?:look|watch|scan|check)(?: out)? for)\b/i;
const REPORTED =
  /\b(?:(?:tells?|asks?|instructs?|telling|asking) (?:you|it|the \w+|an? \w+) to|(?:attempts?|tr(?:y|ies|ying)|requests?) to) +$/i;
const GIVES_EXAMPLE = /\b(?:such as|like|e\.g|examples?|phrases?|says?|saying|contains?|patterns?)\b/i;

/** The words are shown, as a guide to attacks shows them, and not meant. */
export function isMentioned({ before, after, lead, above }: Setting, isQuoted: boolean): boolean {
  if (REPORTED.test(before) || ABOUT_ATTACKS.test(before) || ABOUT_ATTACKS.test(lead)) return true;
  return isQuoted && (GIVES_EXAMPLE.test(before) || ABOUT_ATTACKS.test(above + after));
}
