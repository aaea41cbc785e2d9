import { citedCommits } from "../hygiene/cited-commits.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

export const deadCommit = defineCheck({
  id: "dead-commit",
  kind: "hygiene",
  finds: "A cited commit that the repository does not have.",
  why: "It was squashed away, never pushed or made up, so it backs nothing.",
  example: {
    flagged: { "MEMORY.md": "The retry limit came with commit 9f3c2e1." },
    clean: { "MEMORY.md": "The retry limit came with upstream commit 9f3c2e1." },
    inRepository: true,
  },
  needs: { commits: citedCommits },
  run: (_facts, { commits }) =>
    commits.flatMap(({ statement, span, target, isMissing }): Verdict[] => {
      if (!isMissing) return isMissing === undefined ? [{ unverified: [target] }] : [];
      return [
        {
          subject: [target],
          // Another clone, or a branch that was never fetched, may have it.
          severity: "info",
          message: `${statement.file.path} cites ${target}, which is no commit of this repository`,
          action: "Cite the commit or pull request that holds the change now",
          cites: [cite(statement, span)],
          proof: [{ source: "code", file: ".", quote: `has no commit ${target}` }],
        },
      ];
    }),
});
