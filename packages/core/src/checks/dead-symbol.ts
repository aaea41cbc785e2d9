import { judgedNames } from "../evidence/names/fates.ts";
import { overtakenNames } from "../evidence/names/overtaken.ts";
import { foreignFiles } from "../evidence/paths/foreign-files.ts";
import { defineCheck } from "./check.ts";
import { nameVerdict } from "./stale/name-verdicts.ts";

const PILE = { "CLAUDE.md": "- `loadInvoice()`: reads one\n- `saveInvoice()`: stores one" };

export const deadSymbol = defineCheck({
  id: "dead-symbol",
  kind: "stale",
  finds: "A function, class, type or other name that the code no longer has, or spells differently.",
  why: "An agent calls what is not there, or searches for it and then writes it a second time.",
  example: {
    flagged: { ...PILE, "billing.ts": "function fetchInvoice() {}\nfunction saveInvoice() {}" },
    clean: { ...PILE, "billing.ts": "function loadInvoice() {}\nfunction saveInvoice() {}" },
  },
  needs: { names: judgedNames, overtaken: overtakenNames, foreign: foreignFiles },
  run: (facts, { names, overtaken, foreign }) =>
    [...names, ...overtaken]
      .filter(({ mention }) => mention.kind === "symbol")
      .map((name) => nameVerdict(name, foreign, facts)),
});
