import { withoutMarkup } from "../parse/inline.ts";
import { recentEntriesOf } from "../rumors/entries.ts";
import { shorten } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

export const unbackedClaim = defineCheck({
  id: "unbacked-claim",
  kind: "rumor",
  finds: "A recent log entry that says done, fixed or verified, and names no file, commit, ticket or link.",
  why: "The next session builds on it, and nobody can check that it happened.",
  example: {
    flagged: { "LOG.md": "- 2026-05-25: fixed the login loop" },
    clean: { "LOG.md": "- 2026-05-25: fixed the login loop (#41)" },
  },
  run: (facts) =>
    recentEntriesOf(facts)
      .filter(({ pointers }) => pointers.length === 0)
      .map(
        ({ claim, date, gist }): Draft => ({
          subject: [date, gist],
          severity: "yellow",
          message: `${claim.file.path} says "${shorten(withoutMarkup(claim.text), 70)}", and points at nothing that shows it`,
          action: "Add the commit, ticket, file or link that shows it",
          cites: [cite(claim)],
        }),
      ),
});
