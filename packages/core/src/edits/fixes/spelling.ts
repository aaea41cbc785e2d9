import { type Cite, type Facts, wordsAt } from "../../checks/check.ts";
import { withoutCode } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { statementAt } from "../entries.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";
import { replacementFixes } from "./replacement.ts";

/** In code, a path or an address, a name must be spelled as the machine has it. A log is not rewritten. */
function isInProse(cite: Cite): boolean {
  const statement = statementAt(cite);
  if (!statement || statement.kind === "code" || isAccount(statement)) return false;
  const [start, end] = [cite.span.start - statement.start, cite.span.end - statement.start];
  const prose = withoutCode(statement.text);
  if (prose.slice(start, end) !== statement.text.slice(start, end)) return false;
  return !/[/\\@$#=]$|\w[.:-]$/.test(prose.slice(0, start)) && !/^(?:[/\\(=]|[.:]\w)/.test(prose.slice(end));
}

/** The canonical spelling where the check knows one, and otherwise a fix for each spelling in use. */
export function spellingFixes(finding: Fixable, { config }: Facts): Fix[] {
  const { cites, spellings = [] } = finding;
  const terms = Object.keys(config.glossary).map((term) => term.toLowerCase());
  // Only the owner's glossary says that prose must follow. That the code has a spelling does not.
  const proven = cites.every(
    (cite) => !cite.replacement || (terms.includes(cite.replacement.toLowerCase()) && isInProse(cite)),
  );
  const [canonical] = replacementFixes(finding);
  if (canonical) return [{ ...canonical, proven }];
  return spellings.flatMap(({ text }) => {
    const others = cites.filter(
      (cite) => isInProse(cite) && wordsAt(cite.file, cite.span).toLowerCase() !== text.toLowerCase(),
    );
    const changes = others.map(({ file, span }) => ({ file, ...span, text }));
    return changes.length > 0 ? { ...planOf(`Spell it ${text}`, changes), proven: false } : [];
  });
}
