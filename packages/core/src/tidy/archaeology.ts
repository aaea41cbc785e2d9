import { withoutCode } from "../parse/inline.ts";
import { blank, type Span, shift, spanOf } from "../text/span.ts";

/** Words on how things came to be, where an agent needs only how they are. */
export interface Relic extends Span {
  weight: number;
  /** What may go with it: itself, or the clause that tells the story. */
  extent: Span;
}

const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}";
const VERSION = "v?\\d+\\.\\d+(?:\\.\\d+)?";
const STANDARDS =
  "UTF|SHA|ISO|RFC|AES|RSA|CVE|CWE|GPT|HTTP|TLS|PEP|ECMA|WCAG|IEEE|ADR|BSD|GPL|AGPL|LGPL|CRC|ERC|EIP|YYYY";
const CHANGED = "removed|added|introduced|renamed|replaced|deprecated|dropped|fixed|moved|migrated|retired|deleted";

const MARKERS: { pattern: RegExp; weight: number; takes?: "clause" | "sentence" }[] = [
  { weight: 2, pattern: /\b(?:PR|MR|issue|ticket|bug|work-?log|session|sprint)s? #?\d+\b/gi },
  { weight: 2, pattern: /(?<![\w&#/]|(?:rule|step|priority|the|item) )#(?!\d{6}\b|(\d)\1\1\b)\d{2,7}\b/gi },
  { weight: 1, pattern: new RegExp(`(?<![\\w/-])(?!(?:${STANDARDS})-)[A-Z]{2,10}-\\d{2,6}(?![\\w/-]|\\.\\w)`, "g") },
  { weight: 2, pattern: /(?<![\w/.-])20\d\d-\d\d-\d\d(?![\w/-]|\.\w)/g },
  { weight: 2, pattern: new RegExp(`\\b(?:\\d\\d? )?${MONTH}(?: \\d\\d?,?)? 20\\d\\d\\b`, "g") },
  { weight: 2, pattern: new RegExp(`\\b${VERSION}(?:(?:, | and |, and | → | -> )${VERSION}){2,20}`, "g") },
  {
    weight: 2,
    takes: "clause",
    pattern: new RegExp(`\\b(?:was|were|got|ha(?:s|ve) been) (?:${CHANGED}) (?:in|on|by|after|during)\\b`, "gi"),
  },
  { weight: 2, takes: "clause", pattern: new RegExp(`\\b(?:${CHANGED}) in ${VERSION}`, "gi") },
  { weight: 2, takes: "clause", pattern: /\b(?:(?:we|it|this|they) used to|historically|formerly|back when)\b/gi },
  {
    weight: 1,
    takes: "clause",
    pattern: /\b(?:previously|originally),? (?:we|it|this|was|were|called|named|known)\b/gi,
  },
  { weight: 2, takes: "sentence", pattern: /(?<![\w ]\w |\w)(?:Background|History|Backstory|Incident)\*{0,2}:/g },
];

/** What tells an agent what to do, or not to. */
const RULE_WORD =
  /\b(?:always|never|must|should|shall|not|no|only|avoid|prefer|ensure|require[sd]?|use|run|keep)\b|n['’]t\b/gi;

const SENTENCE_END = /[.!?](?=\s|$)|\n\s*(?:\n|[-*+|]|\d+\.)/g;
const CLAUSE_END = new RegExp(
  `${SENTENCE_END.source}|[,;:](?=\\s)|[()|—]| - |\\b(?:because|since|so|but|and|which)\\b`,
  "g",
);

/** A longer run of words is no clause, and looking further would make the scan quadratic. */
const MAX_REACH = 300;

/** The stretch around the span that none of the breaks cuts. */
function between(breaks: RegExp, prose: string, span: Span): Span {
  const [from, to] = [Math.max(span.start - MAX_REACH, 0), Math.min(span.end + MAX_REACH, prose.length)];
  const cuts = [...prose.slice(from, to).matchAll(breaks)].map((match) => shift(spanOf(match), from));
  return {
    start: cuts.findLast(({ end }) => end <= span.start)?.end ?? from,
    end: cuts.find(({ start }) => start >= span.end)?.start ?? to,
  };
}

/** Code, comments and the targets of links are blanked, so that offsets still hold. */
export function proseOf(text: string): string {
  const unread =
    /^[ \t>]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t>]*\1|$(?![\s\S]))|<!--[\s\S]*?-->|\]\([^)\s]*\)|\bhttps?:\/\/\S+/gm;
  return withoutCode(blank(text, [...text.matchAll(unread)].map(spanOf)));
}

export function relicsIn(text: string): Relic[] {
  const prose = proseOf(text);
  const relics = MARKERS.flatMap(({ pattern, weight, takes }) =>
    [...prose.matchAll(pattern)].map(spanOf).map((span) => {
      const story = takes ? between(takes === "clause" ? CLAUSE_END : SENTENCE_END, prose, span) : span;
      // A rule is no story, whatever stands beside it.
      return { ...span, weight, extent: prose.slice(story.start, story.end).match(RULE_WORD) ? span : story };
    }),
  ).sort((a, b) => a.start - b.start);
  return relics.filter(({ start }, at) => start >= (relics[at - 1]?.end ?? 0));
}
