import { type ModuleUse, moduleUses } from "../evidence/modules/uses.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

function verdictOn({ relation, files, importer, isDoubtful }: ModuleUse): Verdict {
  const { statement, span, subject: user, object, isDenied } = relation;
  const subject = [user, object];
  const witness = importer ?? files[0];
  if (!witness || (!importer && isDoubtful)) return { unverified: subject };
  const fact = `${importer ? "imports" : "does not import"} ${object}`;
  if (isDenied === !importer) return { confirmed: { file: statement.file, span }, evidence: `${witness.path} ${fact}` };
  return {
    subject,
    severity: "yellow",
    message: `${user} ${fact}`,
    action: `Update what ${statement.file.path} says of ${user}`,
    cites: [cite(statement, span)],
    proof: [{ source: "code", file: witness.path, quote: fact }],
  };
}

const PROJECT = { "CLAUDE.md": "shop.cart depends on shop.money.", "shop/money.py": "" };

export const moduleDependency = defineCheck({
  id: "module-dependency",
  kind: "stale",
  finds: "A module that is said to depend on another and does not import it, or the reverse.",
  why: "An agent that has the structure wrong looks for the effects of a change in the wrong place.",
  example: {
    flagged: { ...PROJECT, "shop/cart.py": "import decimal" },
    clean: { ...PROJECT, "shop/cart.py": "from . import money" },
  },
  needs: { uses: moduleUses },
  run: (_facts, { uses }) => uses.map(verdictOn),
});
