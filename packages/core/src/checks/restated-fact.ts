import type { Assertion } from "../claims/claim.ts";
import { groupBy, unique } from "../collections.ts";
import { topicOf } from "../conflicts/disputes.ts";
import { isAccount, type Statement } from "../parse/statement.ts";
import { listOf, shorten } from "../text/wording.ts";
import { isWithin } from "../tree/paths.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

/** A shorter sentence recurs by chance. */
const MIN_WORDS = 7;

/** Files that share more facts than this are copies of each other, which is one cause. */
const MAX_SEPARATE_FACTS = 3;

function factOf(statement: Statement, claim: Assertion | undefined): string | undefined {
  if (claim && claim.predicate !== "has-value") return `${topicOf(claim)} ${claim.stance} ${claim.object}`;
  const words = statement.text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.length >= MIN_WORDS && !statement.text.endsWith(":") ? words.join(" ") : undefined;
}

function filesOf(statements: readonly Statement[]): string[] {
  return unique(statements.map(({ file }) => file.path));
}

/** Sibling folders each need their own copy, so only what lies within the widest file's folder repeats it. */
function copiesAmong(statements: [Statement, ...Statement[]]): Statement[] {
  const widest = statements.reduce((a, b) => (b.file.folder.length < a.file.folder.length ? b : a));
  return statements.filter(({ file }) => isWithin(widest.file.folder, file.folder));
}

export const restatedFact = defineCheck({
  id: "restated-fact",
  kind: "restatement",
  finds: "One fact that is kept in several files.",
  why: "Each copy costs context, and the next edit will reach only one of them.",
  example: {
    flagged: { "CLAUDE.md": "Use Redis for caching.", "MEMORY.md": "We prefer redis for caching." },
    clean: { "CLAUDE.md": "Use Redis for caching.", "MEMORY.md": "We prefer redis for job queues." },
  },
  run({ statements, assertions }) {
    const claims = new Map(assertions.map((claim) => [claim.statement, claim]));
    const lasting = statements.filter(
      (statement) =>
        ["sentence", "item"].includes(statement.kind) && !statement.file.isProcedure && !isAccount(statement),
    );
    const restated = [...groupBy(lasting, (statement) => factOf(statement, claims.get(statement)))]
      .flatMap(([fact, group]) => (fact && group.length > 1 ? { fact, copies: copiesAmong(group) } : []))
      .filter(({ copies }) => filesOf(copies).length > 1);

    return [...groupBy(restated, ({ copies }) => filesOf(copies).join("\n")).values()].flatMap((shared): Draft[] => {
      const files = filesOf(shared[0].copies);
      const common = { severity: "info", action: "Keep one copy, and point to it from the other places" } as const;
      if (shared.length > MAX_SEPARATE_FACTS) {
        const message = `${listOf(files)} share ${shared.length} statements`;
        return [
          { ...common, subject: files, message, cites: shared[0].copies.map((copy) => cite(copy, copy, "a copy")) },
        ];
      }
      return shared.map(({ fact, copies }) => ({
        ...common,
        subject: [fact],
        message: `${listOf(files)} each say "${shorten(copies[0]?.text ?? "", 70)}"`,
        cites: copies.map((copy) => cite(copy, copy, fact)),
      }));
    });
  },
});
