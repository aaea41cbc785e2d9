import { type ComparedLocation, comparedLocations } from "../evidence/names/locations.ts";
import { birthReceipt } from "../evidence/since/births.ts";
import { type MovedName, movedNames } from "../evidence/since/places.ts";
import { receiptOf } from "../evidence/words/search.ts";
import { cite, type Draft, defineCheck, type Verdict } from "./check.ts";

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

function draftOf({ mention: { name, statement, span }, subject, birth, home }: MovedName): Draft {
  const { path, reference } = subject;
  const place = reference.statement === statement ? [] : [cite(reference.statement, reference.span)];
  return {
    subject: [name],
    severity: "yellow",
    message: home ? `The code has ${name} in ${home.path}, not in ${path}` : `${path} no longer has ${name}`,
    action: `Update the ${home ? "path" : "name"} in ${statement.file.path}`,
    cites: [cite(statement, span), ...place],
    proof: [
      home ? receiptOf(home) : { source: "code", file: path, quote: `has no ${name}` },
      birthReceipt(birth, `${path} had ${name}`),
    ],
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
  needs: { locations: comparedLocations, moved: movedNames },
  run: (_facts, { locations, moved }) => [...locations.map(verdictOn), ...moved.map(draftOf)],
});
