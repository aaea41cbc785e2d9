import { birthReceipt } from "../evidence/since/births.ts";
import { type OutgrownFigure, outgrownFigures } from "../evidence/since/figures.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

function draftOf({ statement, span, path, noun, number, birth, was, is }: OutgrownFigure): Draft {
  return {
    subject: [path, noun],
    severity: "yellow",
    message: `The number of ${noun} in ${path} is now ${is}, not ${number}`,
    action: `Update or remove the figure in ${statement.file.path}`,
    cites: [cite(statement, span)],
    proof: [{ source: "code", file: path, quote: `has ${is}` }, birthReceipt(birth, `it had ${was}`)],
  };
}

const EARLIER = { "CLAUDE.md": "`jobs/` has 3 workers.", "jobs/mail.py": "", "jobs/pay.py": "", "jobs/ship.py": "" };

export const wrongCount = defineCheck({
  id: "wrong-count",
  kind: "stale",
  finds: "A file's number of lines or tests, or a folder's number of entries, that was right once and is now far off.",
  why: "An agent misjudges the size of a change, or stops reading when it has seen that many.",
  example: {
    earlier: EARLIER,
    flagged: { ...EARLIER, "jobs/bill.py": "", "jobs/tax.py": "" },
    clean: { ...EARLIER, "jobs/__init__.py": "" },
  },
  needs: { figures: outgrownFigures },
  run: (_facts, { figures: { overtaken, untold } }) => [
    ...overtaken.map(draftOf),
    ...untold.map(({ path, noun }) => ({ unverified: [path, noun] })),
  ],
});
