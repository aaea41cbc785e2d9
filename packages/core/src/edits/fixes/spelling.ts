import { type Cite, type Facts, wordsAt } from "../../checks/check.ts";
import { withoutCode } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { statementAt } from "../entries.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

/** In code, a path or an address, a name must be spelled as the machine has it. A log is not rewritten. */
function isInProse(cite: Cite): boolean {
  const statement = statementAt(cite);
  if (!statement || statement.kind === "code" || isAccount(statement)) return false;
  const [start, end] = [cite.span.start - statement.start, cite.span.end - statement.start];
  const prose = withoutCode(statement.text);
  if (prose.slice(start, end) !== statement.text.slice(start, end)) return false;
  return !/[/\\@$#=]$|\w[.:-]$/.test(prose.slice(0, start)) && !/^(?:[/\\(=]|[.:]\w)/.test(prose.slice(end));
}

/** One fix for each spelling, or only for the glossary's, which then needs no choice. */
export function spellingFixes({ cites, spellings = [] }: Fixable, { config }: Facts): Fix[] {
  const known = spellings.map(({ text }) => text);
  const used = new Set(
    [...known, ...cites.map(({ file, span }) => wordsAt(file, span))].map((one) => one.toLowerCase()),
  );
  const canonical = Object.entries(config.glossary).find(([term, others]) =>
    [term, ...others].some((name) => used.has(name.toLowerCase())),
  )?.[0];
  return (canonical ? [canonical] : known).flatMap((spelling) => {
    const changes = cites.filter(isInProse).flatMap(({ file, span }) => {
      const words = file.text.slice(span.start, span.end);
      const article = /^(?:(?:the|an?|our)\s+)?/i.exec(words)?.[0].length ?? 0;
      if (words.slice(article).toLowerCase() === spelling.toLowerCase()) return [];
      return { file, start: span.start + article, end: span.end, text: spelling };
    });
    return changes.length > 0 ? { ...planOf(`Spell it ${spelling}`, changes), proven: canonical !== undefined } : [];
  });
}
