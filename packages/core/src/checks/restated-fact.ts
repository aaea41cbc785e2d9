import type { Assertion } from "../claims/claim.ts";
import { groupBy, sum, unique, uniqueBy } from "../collections.ts";
import { topicOf } from "../conflicts/disputes.ts";
import { withoutMarkup } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import { type Copies, copiesAmong, keepersFirst, lastingStatements, repeats } from "../restatements/copies.ts";
import { figuresOf } from "../restatements/figures.ts";
import { kilobytes, listOf, shorten } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

/** More receipts than this say nothing new. The message still counts every copy. */
const MAX_RECEIPTS = 12;

/** A short sentence has too few words to compare, but one that is a single claim can be compared by that. */
const MAX_CLAIM_WORDS = 8;

interface Said {
  gist: string;
  statement: Statement;
}

function shortClaims(assertions: readonly Assertion[]): Said[] {
  const short = assertions.filter(
    ({ statement, predicate }) => predicate !== "has-value" && statement.text.split(/\s+/).length <= MAX_CLAIM_WORDS,
  );
  return short.map((claim) => ({
    gist: `${topicOf(claim)} ${claim.stance} ${claim.object}`,
    statement: claim.statement,
  }));
}

function sameGist(said: readonly Said[]): Copies[] {
  return [...groupBy(said, ({ gist }) => gist)].flatMap(([gist, same]) => {
    const [keep, ...others] = keepersFirst(unique(same.map(({ statement }) => statement)));
    const drop = others.filter(({ file }) => keep && repeats(file, keep.file));
    return keep && drop.length > 0 ? { gist, keep, drop } : [];
  });
}

function toDraft({ gist, keep, drop }: Copies): Draft {
  const saved = kilobytes(sum(drop.map(({ text }) => Buffer.byteLength(text))));
  const others = unique(drop.map(({ file }) => file.path));
  const shown = drop.slice(0, MAX_RECEIPTS - 1);
  // Instructions are often for different agents, and are mended by one importing the other. A note's copy simply goes.
  const isAmongInstructions = drop.every(({ file }) => file.role === "instruction");
  return {
    subject: [gist],
    severity: "info",
    message: `${listOf(others)} ${others.length > 1 ? "repeat" : "repeats"} what ${keep.file.path} says: "${shorten(withoutMarkup(keep.text), 70)}"`,
    action: `Keep the copy in ${keep.file.path}${isAmongInstructions ? ", where every agent can be pointed to it" : ""}; dropping the rest saves ${saved}`,
    cites: (isAmongInstructions ? [keep, ...shown] : [...shown, keep]).map((copy) => cite(copy, copy, gist)),
  };
}

export const restatedFact = defineCheck({
  id: "restated-fact",
  kind: "restatement",
  finds: "One fact that is kept in several files, in the same or in other words.",
  why: "Each copy costs context, and the next edit will reach only one of them.",
  example: {
    flagged: { "CLAUDE.md": "Use Redis for caching.", "MEMORY.md": "We prefer redis for caching." },
    clean: { "CLAUDE.md": "Use Redis for caching.", "MEMORY.md": "We prefer redis for job queues." },
  },
  run({ files, statements, assertions }) {
    const lasting = lastingStatements(files, statements);
    const isLasting = new Set(lasting);
    const claims = shortClaims(assertions.filter(({ statement }) => isLasting.has(statement)));
    const figures = lasting.flatMap((statement) => figuresOf(statement).map((gist) => ({ gist, statement })));
    const exact = sameGist(uniqueBy([...figures, ...claims], ({ statement }) => statement));
    const found = new Set(exact.flatMap(({ drop }) => drop));
    return [...exact, ...copiesAmong(lasting.filter((statement) => !found.has(statement)))].map(toDraft);
  },
});
