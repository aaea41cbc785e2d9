import { nameFates } from "../evidence/names/overtaken.ts";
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
  needs: { names: nameFates, foreign: foreignFiles },
  run: (facts, { names, foreign }) =>
    names.filter(({ mention }) => mention.kind === "symbol").map((name) => nameVerdict(name, foreign, facts)),
});
