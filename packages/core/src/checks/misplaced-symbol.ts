import { type ComparedLocation, comparedLocations } from "../evidence/names/locations.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

function verdictOn({
  relation: { statement, span, subject: name, object: path },
  holder,
  home,
}: ComparedLocation): Verdict {
  if (holder) return { confirmed: { file: statement.file, span }, evidence: `${holder} has ${name}` };
  if (!home) return { unverified: [name] };
  return {
    subject: [name],
    severity: "yellow",
    message: `The code has ${name} in ${home.file}, not in ${path}`,
    action: `Update the path in ${statement.file.path}`,
    cites: [cite(statement, span)],
    proof: [home],
  };
}

const CODE = { "src/cart.ts": "export const items = [];", "src/tax.ts": "export function addTax() {}" };

export const misplacedSymbol = defineCheck({
  id: "misplaced-symbol",
  kind: "stale",
  finds: "A symbol or module that is said to live in a file which exists, but does not have it.",
  why: "An agent opens the wrong file, and may add a second copy there.",
  example: {
    flagged: { "CLAUDE.md": "`addTax` lives in `src/cart.ts`.", ...CODE },
    clean: { "CLAUDE.md": "`addTax` lives in `src/tax.ts`.", ...CODE },
  },
  needs: { locations: comparedLocations },
  run: (_facts, { locations }) => locations.map(verdictOn),
});
