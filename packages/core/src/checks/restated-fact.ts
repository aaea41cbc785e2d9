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

/** Up to this many facts that two files share are each worth a finding. */
const MAX_APART = 12;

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

function bytesOf(statements: readonly Statement[]): number {
  return sum(statements.map(({ text }) => Buffer.byteLength(text)));
}

function toDraft({ gist, keep, drop }: Copies): Draft {
  const saved = kilobytes(bytesOf(drop));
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

/** Two files that share many facts are one cause. The longest copies stand for the rest. */
function toPairDraft(all: [Copies, ...Copies[]]): Draft {
  const [{ keep, drop }] = all;
  const [kept, repeating = ""] = [keep.file.path, drop[0]?.file.path];
  const longest = all.toSorted((a, b) => bytesOf(b.drop) - bytesOf(a.drop)).slice(0, MAX_RECEIPTS / 2);
  return {
    subject: [kept, repeating],
    severity: "info",
    message: `${repeating} repeats ${all.length} things that ${kept} says`,
    action: `Keep them in ${kept}, and point to it from ${repeating}; that saves ${kilobytes(bytesOf(all.flatMap(({ drop }) => drop)))}`,
    cites: longest.flatMap(({ gist, keep, drop }) => [...drop.slice(0, 1), keep].map((copy) => cite(copy, copy, gist))),
  };
}

function filesOf({ keep, drop }: Copies): string[] {
  return unique([keep, ...drop].map(({ file }) => file.path));
}

function draftsOf(copies: readonly Copies[]): Draft[] {
  return [...groupBy(copies, (one) => filesOf(one).join("\n")).values()].flatMap((same) =>
    same.length > MAX_APART && filesOf(same[0]).length === 2 ? toPairDraft(same) : same.map(toDraft),
  );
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
    if (files.length < 2) return [];
    const lasting = lastingStatements(files, statements);
    const isLasting = new Set(lasting);
    const claims = shortClaims(assertions.filter(({ statement }) => isLasting.has(statement)));
    const figures = lasting.flatMap((statement) => figuresOf(statement).map((gist) => ({ gist, statement })));
    const exact = sameGist(uniqueBy([...figures, ...claims], ({ statement }) => statement));
    const found = new Set(exact.flatMap(({ drop }) => drop));
    return draftsOf([...exact, ...copiesAmong(lasting.filter((statement) => !found.has(statement)))]);
  },
});
