import { unique } from "../collections.ts";
import { type Cluster, clustersOf, type Variant } from "../names/clusters.ts";
import { differInCapitals, isJoinedProduct, shapeOf } from "../names/drift.ts";
import { type SpelledInCode, spelledInCode } from "../names/in-code.ts";
import { spellingsOf } from "../names/spellings.ts";
import { isSubject, type Use } from "../names/uses.ts";
import { isAccount } from "../parse/statement.ts";
import { listOf } from "../text/wording.ts";
import { type Cite, cite, type Draft, defineCheck } from "./check.ts";

function citeUse(use: Use, replacement?: string): Cite {
  // A log is a record, and is not rewritten.
  return { ...cite(use.statement, use, use.text), replacement: isAccount(use.statement) ? undefined : replacement };
}

function againstGlossary({ key, variants }: Cluster, preferred: string, inCode?: ReadonlySet<string>): Draft[] {
  const capitalised = preferred.charAt(0).toUpperCase() + preferred.slice(1);
  const isRight = ({ text, isQuoted }: Use): boolean =>
    text === preferred || text === capitalised || (isQuoted && inCode?.has(text) === true);
  const wrong = variants.flat().filter((use) => !isRight(use) && !isAccount(use.statement));
  if (wrong.length === 0) return [];
  const opensSentence = ({ text, start, statement }: Use): boolean =>
    start === statement.start && /^[A-Z][a-z ]+$/.test(text);
  return [
    {
      subject: [key],
      severity: "info",
      message: `The glossary prefers ${preferred} to ${listOf(unique(wrong.map(({ text }) => text)))}`,
      action: `Write ${preferred} everywhere`,
      cites: wrong.map((use) =>
        citeUse(use, opensSentence(use) && /^[a-z ]+$/.test(preferred) ? capitalised : preferred),
      ),
      spellings: spellingsOf(variants, inCode),
    },
  ];
}

function amongThemselves({ key, variants, isProject }: Cluster, inCode?: ReadonlySet<string>): Draft[] {
  const isInCode = ([{ text }]: Variant): boolean => inCode?.has(text) ?? false;
  const known = variants.filter(isInCode);
  const stray = variants.filter((variant) => !isInCode(variant));
  const somePair = (holds: (a: Variant, b: Variant) => boolean): boolean =>
    variants.some((a) => variants.some((b) => a !== b && holds(a, b)));
  // A class and its file, or a field and its column, are spelled apart by convention.
  if (stray.length === 0 && !somePair(differInCapitals)) return [];
  // So are a class and the words in which prose speaks of it.
  const isProse = (variant: Variant): boolean => shapeOf(variant) === "title" && !variant.some(isSubject);
  const isClass = !isProject && !somePair(isJoinedProduct) && known.every((one) => shapeOf(one) === "type");
  if (isClass && known.length > 0 && stray.length > 0 && stray.every(isProse)) return [];
  // Where the pile mostly writes "Home Office", the code's `home-office` is no sign of which is right in prose.
  const isOutvoted = stray.some((variant) => variant[0].form === "title" && variant.length > (known[0]?.length ?? 0));
  const canonical = known.length === 1 && !isOutvoted ? known[0]?.[0].text : undefined;
  const spellings = spellingsOf(variants, inCode);
  return [
    {
      subject: [key],
      severity: "info",
      message: `${listOf(spellings.map(({ text }) => text))} are spellings of one name`,
      action: canonical
        ? `Write ${canonical} everywhere, as the code does`
        : "Choose one spelling, and use it everywhere",
      cites: [...stray.flat().map((use) => citeUse(use, canonical)), ...known.flat().map((use) => citeUse(use))],
      spellings,
    },
  ];
}

export const spellingVariants = defineCheck<{ code?: SpelledInCode }>({
  id: "spelling-variants",
  kind: "name-cluster",
  finds: "One name that is written in several ways, or not as the glossary has it.",
  why: "An agent that searches for one spelling misses the others, or takes them for different things.",
  example: {
    flagged: { "CLAUDE.md": "mail-worker uses Redis.\n\nMailWorker depends on smtp-relay." },
    clean: { "CLAUDE.md": "mail-worker uses Redis.\n\nMail-worker depends on smtp-relay." },
  },
  needs: { code: spelledInCode },
  runsWithoutCode: true,
  run: (facts, { code }) =>
    (code?.clusters ?? clustersOf(facts, "")).flatMap((cluster) =>
      cluster.preferred
        ? againstGlossary(cluster, cluster.preferred, code?.inCode)
        : amongThemselves(cluster, code?.inCode),
    ),
});
