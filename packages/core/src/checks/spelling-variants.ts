import { entityKey } from "../claims/entities.ts";
import { compareText, groupBy } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { Words } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import type { Spelling } from "../report/snapshot-types.ts";
import { listOf, oneLine } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

interface Use {
  statement: Statement;
  name: Words;
}

function spelled({ name }: Use): string {
  return oneLine(name.text).replace(/^(?:the|an?|our) /i, "");
}

/** Letter case alone is mostly the start of a sentence, so only how the words are joined tells spellings apart. */
function shapeOf(use: Use): string {
  return spelled(use).toLowerCase();
}

/** "error handling" beside "error-handling" is grammar. A name is drifting when two of its spellings are single tokens. */
function isDrift(spellings: readonly Spelling[]): boolean {
  return spellings.filter(({ text }) => !text.includes(" ") || /^(?:\p{Lu}\S* ?)+$/u.test(text)).length > 1;
}

function toSpelling(uses: [Use, ...Use[]]): Spelling {
  const places = uses.map(({ statement: { file }, name }) => ({
    file: file.path,
    line: documentOf(file).lines.lineAt(name.start),
  }));
  return { text: spelled(uses[0]), count: uses.length, places };
}

export const spellingVariants = defineCheck({
  id: "spelling-variants",
  kind: "name-cluster",
  finds: "One name that is written in several ways.",
  why: "An agent that searches for one spelling misses the others, or takes them for different things.",
  example: {
    flagged: { "CLAUDE.md": "mail-worker uses Redis.\n\nMailWorker depends on smtp-relay." },
    clean: { "CLAUDE.md": "mail-worker uses Redis.\n\nMail-worker depends on smtp-relay." },
  },
  run({ assertions, config }) {
    const deliberate = new Set(
      Object.values(config.aliases).flatMap((names) => names.map((name) => name.toLowerCase())),
    );
    const uses = assertions
      .flatMap(({ statement, names }) => names.map((name): Use => ({ statement, name })))
      .filter((use) => !deliberate.has(shapeOf(use)));
    return [...groupBy(uses, ({ name }) => entityKey(name.text))].flatMap(([key, group]): Draft[] => {
      const byShape = [...groupBy(group, shapeOf).values()];
      const spellings = byShape.map(toSpelling).sort((a, b) => b.count - a.count || compareText(b.text, a.text));
      if (!isDrift(spellings)) return [];
      return [
        {
          subject: [key],
          severity: "info",
          message: `${listOf(spellings.map(({ text }) => text))} are spellings of one name`,
          action: "Choose one spelling, and use it everywhere",
          cites: group.map((use) => cite(use.statement, use.name, spelled(use))),
          spellings,
        },
      ];
    });
  },
});
