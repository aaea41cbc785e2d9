import { withoutCode, withoutMarkup } from "../parse/inline.ts";
import { isAccount, parentsOf, type Statement } from "../parse/statement.ts";
import { wordsIn } from "../similarity/terms.ts";
import { shift, spanOf } from "../text/span.ts";
import { labelsIn } from "../work/labels.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const WORK =
  "fix|add|do|revisit|decide|implement|handle|migrate|clean|refactor|remove|replace|address|document|write|finish|investigate|optimi[sz]e|figure|deal|sort|move|update|come back";
const UNDECIDED = /\bTB[DC]\b|\b[Tt]o be (?:decided|determined)\b/;
const LATER = /(?<!\b(?:or|and|a|the|days?|weeks?|again) +)\blater(?= *(?:on *)?(?:[.,;:)|—]|$))/i;
/** "Later" puts work off only where somebody means to do it. */
const INTENT = new RegExp(
  `(?:^\\W*|[:;,(—-] +|\\b(?:will|we'll|I'll|need to|needs to|to be|should) +(?:be +)?)(?:${WORK})\\w{0,3}\\b|(?<!(?:issues|items|things|tasks) )\\b(?:deferred|postponed|parked|planned|left for|TODO)\\b`,
  "i",
);
const TRIGGER =
  /\b(?:when|once|after|until|before|if|unless|pending|depend\w+|blocked|based on|during|20\d\d|Q[1-4]|v\d+|january|february|march|april|june|july|august|september|october|november|december|(?:mon|tues|wednes|thurs|fri)day|next (?:week|month|sprint|release))\b/i;
/** A rule about deferrals, or a mere possibility. */
const NO_DEFERRAL = /\b(?:never|don't|do not|avoid|no|mark(?:ed)? as|placeholders?|can|could|may|might|easy|easier)\b/i;

function deferralIn(statement: Statement): Draft[] {
  const { file, kind, text, checked } = statement;
  if (!/later|TB[DC]|o be de/i.test(text) || kind === "code" || kind === "heading") return [];
  if (file.isProcedure || checked || isAccount(statement)) return [];
  const prose = withoutMarkup(withoutCode(text)).replace(/"[^"]*"/g, (quoted) => " ".repeat(quoted.length));
  const match = UNDECIDED.exec(prose) ?? (INTENT.test(prose) ? LATER.exec(prose) : null);
  if (!match || NO_DEFERRAL.test(prose.slice(0, match.index))) return [];
  const around = [statement, ...parentsOf(statement)].map((one) => one.text).join(" ");
  if (TRIGGER.test(around) || labelsIn(around).length > 0) return [];
  return [
    {
      subject: [wordsIn(text).join(" ")],
      severity: "info",
      message: `${file.path} says "${match[0]}", and gives no date or trigger`,
      action: "Say when or on what it falls due, or settle it",
      cites: [cite(statement, shift(spanOf(match), statement.start))],
    },
  ];
}

export const openDeferral = defineCheck({
  id: "open-deferral",
  kind: "hygiene",
  finds: 'Work or a decision that is put off to "later" or marked "TBD", with no date, ticket or trigger.',
  why: "Nothing will ever bring it up, and an agent cannot tell whether it still stands.",
  example: {
    flagged: { "CLAUDE.md": "We will add rate limits later." },
    clean: { "CLAUDE.md": "We will add rate limits later, once the API is public." },
  },
  run: ({ statements }) => statements.flatMap(deferralIn),
});
