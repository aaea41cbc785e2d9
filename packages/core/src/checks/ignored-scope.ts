import { groupBy, unique, uniqueBy } from "../collections.ts";
import type { Reach } from "../load/load.ts";
import { scopeAt } from "../load/standing.ts";
import { documentOf } from "../parse/document.ts";
import type { Sighting } from "../pile/pile.ts";
import { fieldText, globsUnder, matchesAll, SCOPING } from "../pile/scoping.ts";
import { listOf } from "../text/wording.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

const SCOPE_KEYS = unique(Object.values(SCOPING).map(({ key }) => key));

/** The key by which the rule's author tried to narrow it, when its agent reads another. */
function ignoredKey(sighting: Sighting): string | undefined {
  const { place, file } = sighting;
  if (!place.scoping || place.borrowed || place.never) return undefined;
  const { fields } = documentOf(file).frontmatter;
  const { loading, globs } = scopeAt(sighting);
  if (globs.length > 0 || (loading === "start" && fields.get("alwaysApply") === "true")) return undefined;
  const narrows = (key: string): boolean => {
    const tried = globsUnder(file.text, key).map(({ text }) => text);
    return tried.length > 0 && !(loading === "start" && matchesAll(tried));
  };
  return (
    SCOPE_KEYS.find(narrows) ??
    (loading === "start" && fields.get("alwaysApply") === "false" ? "alwaysApply" : undefined)
  );
}

function draftsOn({ id, agent, sightings, isExcluded }: Reach): Draft[] {
  const rules = uniqueBy(sightings, ({ file }) => file).filter(({ path }) => !isExcluded(path));
  return [...groupBy(rules, ignoredKey)].flatMap(([key, group]): Draft[] => {
    if (key === undefined) return [];
    const [first] = group;
    const outcome = scopeAt(first).loading === "start" ? "always loads" : "never attaches";
    return [
      {
        subject: [id, key],
        severity: "yellow",
        message: `${agent.name} ignores \`${key}:\`, so it ${outcome} ${listOf(
          group.map(({ path }) => path),
          2,
        )}`,
        action: `List the files that the rule is for under \`${first.place.scoping?.key}:\``,
        cites: group.map(({ file }) => {
          const end = (fieldText(file.text, key)?.start ?? 0) - 1;
          return citeLines(file, { start: end - key.length, end });
        }),
      },
    ];
  });
}

export const ignoredScope = defineCheck({
  id: "ignored-scope",
  kind: "load",
  finds: "A rule that is scoped with another agent's frontmatter key.",
  why: "Its own agent ignores the key, and loads the rule in every conversation or in none.",
  example: {
    flagged: { ".claude/rules/css.md": "---\nglobs: '*.css'\n---\nSort the properties.", "site.css": "" },
    clean: { ".claude/rules/css.md": "---\npaths: '*.css'\n---\nSort the properties.", "site.css": "" },
  },
  run: ({ load }) => load.reaches.flatMap(draftsOn),
});
