import { codeReceipt } from "../evidence/code-receipt.ts";
import { birthReceipt } from "../evidence/since/births.ts";
import { type MovedLine, movedLines } from "../evidence/since/lines.ts";
import { Lines } from "../text/lines.ts";
import { trim } from "../text/span.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

function draftOf({ statement, span, path, first, birth, text, place }: MovedLine): Draft {
  const lines = new Lines(text.trimEnd());
  return {
    subject: [path],
    // A note cites the code as it was on the day of a review.
    severity: statement.file.role === "instruction" ? "yellow" : "info",
    message: place
      ? `Line ${first} of ${path} has moved to line ${place.first}`
      : `${path} ends at line ${lines.count}, before line ${first}`,
    action: `Update the line in ${statement.file.path}, or name a symbol in its place`,
    cites: [cite(statement, span)],
    proof: [
      place
        ? codeReceipt(path, text, trim(text, lines.span(place.witness)))
        : { source: "code", file: path, quote: `ends at line ${lines.count}` },
      birthReceipt(birth, place ? `this code started at line ${first}` : `the file had a line ${first}`),
    ],
  };
}

const TAX = "def add_tax(total):\n    return total * 1.2\n";
const EARLIER = { "CLAUDE.md": "Tax is added in `cart.py:1`.", "cart.py": TAX };

export const movedLine = defineCheck({
  id: "moved-line",
  kind: "stale",
  finds: "A line number whose code has since moved far from it.",
  why: "An agent reads or edits whatever stands there now.",
  example: {
    earlier: EARLIER,
    flagged: { ...EARLIER, "cart.py": `${"RATES.append(0.2)\n".repeat(30)}${TAX}` },
    clean: { ...EARLIER, "cart.py": `import math\n${TAX}` },
  },
  needs: { lines: movedLines },
  run: (_facts, { lines: { overtaken, untold } }) => [
    ...overtaken.map(draftOf),
    ...untold.map(({ path }) => ({ unverified: [path] })),
  ],
});
