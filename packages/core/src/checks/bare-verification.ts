import { documentOf } from "../parse/document.ts";
import { withoutCode, withoutMarkup } from "../parse/inline.ts";
import { parentsOf, type Statement } from "../parse/statement.ts";
import { pointersIn } from "../rumors/pointers.ts";
import { wordsIn } from "../similarity/terms.ts";
import { shift, spanOf } from "../text/span.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

/** As a verdict, and not as in "verified users". */
const VERDICT =
  /(?<=^\W*|\b(?:I|we|is|are|was|were|been|and|all|\w+ly) +|[(:,—-] *)verified\b(?! (?:users?|e-?mails?|accounts?|domains?|commits?)\b)|(?<![\w-])verified(?= *(?:[.:)!✅]|$|working\b|on \d|20\d\d))/i;
const NO_VERDICT = /\b(?:not|never|be|being|until|once|if|when|unless|must|should|only|ensure|needs?)\b|n't\b/i;
/** "Tokens are verified in the gateway" tells how the program works. */
const BEHAVIOUR = /\b(?:is|are) +verified +(?:at|in|on|before|after|for|server|client)\b(?! +\d)/i;
const METHOD =
  /`|\b(?:by|via|with|using|against|through|see)\b|\b(?:tests?|logs?|output|screenshots?)\b|\d+ ?(?:\/ ?\d+|%|ms\b)/i;
/** How many statements on either side may belong with it. */
const NEIGHBOURS = 8;

/** Its paragraph or list item, and the list or code that it introduces. */
function entryOf(statement: Statement): Statement[] {
  const { statements } = documentOf(statement.file);
  const at = statements.indexOf(statement);
  const owners = [statement, ...parentsOf(statement)].map(({ block }) => block);
  return statements
    .slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS)
    .filter(
      (other) => owners.includes(other.block) || [other.parent, other.lead].some((up) => up?.block === statement.block),
    );
}

function bareVerdictIn(statement: Statement): Draft[] {
  const { file, kind, text, checked } = statement;
  // A log's entries are for unbacked-claim.
  if (file.role === "instruction" || file.role === "log" || !/verified/i.test(text)) return [];
  if (kind === "code" || kind === "heading" || checked === false) return [];
  const prose = withoutMarkup(withoutCode(text));
  const match = VERDICT.exec(prose);
  if (!match || NO_VERDICT.test(prose.slice(0, match.index)) || BEHAVIOUR.test(prose)) return [];
  if (entryOf(statement).some((part) => METHOD.test(part.text) || pointersIn(part).length > 0)) return [];
  return [
    {
      subject: [wordsIn(text).join(" ")],
      severity: "info",
      message: `${file.path} says "verified", and shows nothing for it`,
      action: "Add the command, test, file or commit that showed it",
      cites: [cite(statement, shift(spanOf(match), statement.start))],
    },
  ];
}

export const bareVerification = defineCheck({
  id: "bare-verification",
  kind: "hygiene",
  finds: 'A note that says "verified", and names no method, command, file, commit or link.',
  why: "The word stops an agent from checking, and nobody can repeat the check.",
  example: {
    flagged: { "MEMORY.md": "Verified that refunds are idempotent." },
    clean: { "MEMORY.md": "Verified that refunds are idempotent, by replaying one twice." },
  },
  run: ({ statements }) => statements.flatMap(bareVerdictIn),
});
