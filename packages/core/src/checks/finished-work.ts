import { groupBy, unique } from "../collections.ts";
import { withoutMarkup } from "../parse/inline.ts";
import { speaksForProject } from "../pile/pile.ts";
import { shorten } from "../text/wording.ts";
import { type Closure, closuresAmong } from "../work/closures.ts";
import { workItemsOf } from "../work/items.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const MAX_RECEIPTS_A_SIDE = 6;

function subjectOf({ key, open }: Closure): string {
  return key ?? [...open.terms].sort().join(" ");
}

export const finishedWork = defineCheck({
  id: "finished-work",
  kind: "closed-but-open",
  finds: "Work that one place calls done, while another still lists it as open.",
  why: "An agent that trusts the list builds the same thing again.",
  example: {
    flagged: {
      "LOG.md": "- 2026-05-25: shipped the invoice export (#41)",
      "NOW.md": "## In flight\n\n- invoice export",
    },
    clean: {
      "LOG.md": "- 2026-05-25: shipped the invoice export (#41)",
      "NOW.md": "## In flight\n\n- Test the invoice export",
    },
  },
  run({ files }) {
    const closures = closuresAmong(files.filter(speaksForProject).flatMap(workItemsOf));
    return [...groupBy(closures, subjectOf)].map(([subject, same]): Draft => {
      const [
        {
          open,
          done: [done],
        },
      ] = same;
      const [here, there] = [open.statement.file.path, done.statement.file.path];
      const evidence = unique(same.flatMap((closure) => closure.done.map(({ statement }) => statement))).slice(
        0,
        MAX_RECEIPTS_A_SIDE,
      );
      return {
        subject: [subject],
        severity: same.every(({ isDoubtful }) => isDoubtful) ? "info" : "yellow",
        message: `${here} lists "${shorten(withoutMarkup(open.written), 60)}" as open, but ${here === there ? "also" : there} says that it is done`,
        action: "Take it off the open list, or say what is left to do",
        cites: [
          ...same.slice(0, MAX_RECEIPTS_A_SIDE).map(({ open: { statement } }) => cite(statement, statement, "open")),
          ...evidence.map((statement) => cite(statement, statement, "done")),
        ],
      };
    });
  },
});
