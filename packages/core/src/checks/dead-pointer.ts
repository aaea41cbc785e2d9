import { parentsOf, type Statement } from "../parse/statement.ts";
import { recentEntriesOf } from "../rumors/entries.ts";
import { deadPointers } from "../rumors/resolve.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

function isOffered(statement: Statement, claim: Statement): boolean {
  const isBeside = [statement, ...parentsOf(statement)].some(({ block }) => block === claim.block);
  return isBeside || /^\W*(?:files?|commits?|evidence|proof|see)\b/i.test(statement.text);
}

export const deadPointer = defineCheck({
  id: "dead-pointer",
  kind: "rumor",
  finds: "A recent log entry that says done, and points at a file or commit that the repository does not have.",
  why: "The work may never have been saved, though the entry looks proved.",
  example: {
    flagged: { "LOG.md": "- 2026-05-25: fixed the login loop in `src/session.ts`", "src/login.ts": "" },
    clean: { "LOG.md": "- 2026-05-25: fixed the login loop in `src/login.ts`", "src/login.ts": "" },
  },
  needs: { dead: deadPointers },
  run: (facts, { dead }) =>
    recentEntriesOf(facts).flatMap(({ claim, pointers }): Draft[] => {
      const local = pointers.filter(({ type }) => type !== "elsewhere");
      // Beside a link, a path or commit may well be another repository's.
      const isLinked = pointers.some(({ target }) => target.includes("://"));
      // Elsewhere in a long entry, a path may name what is still to be written.
      const first = local.find(({ statement }) => isOffered(statement, claim));
      if (!first || isLinked || !local.every((pointer) => dead.has(pointer))) return [];
      const fault = first.type === "commit" ? "is no commit of this repository" : "does not exist";
      return [
        {
          subject: [first.target],
          severity: "yellow",
          message: `${claim.file.path} calls work done and points at ${first.target}, which ${fault}`,
          action: "Check that the work was saved, and correct the pointer",
          cites: local.map(({ statement, span }) => cite(statement, span)),
        },
      ];
    }),
});
