import { fileIndex } from "../evidence/file-index.ts";
import { scopeAt } from "../load/standing.ts";
import { fixedPart, safeMatcher } from "../pile/globs.ts";
import type { Sighting } from "../pile/pile.ts";
import { listOf } from "../text/wording.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { joinPath, withSlashes } from "../tree/paths.ts";
import { citeLines, defineCheck, type Verdict } from "./check.ts";

/** Agents differ on where a glob is anchored, so it is dead only if it matches at no depth, as a file or a folder. */
function matchesSome(written: string, folder: string, index: FileIndex): boolean | undefined {
  const glob = withSlashes(written).replace(/^\.?\/|\/$/g, "");
  const matchers = [`**/${glob}`, `**/${glob}/**`].map(safeMatcher);
  if (index.files.some((path) => matchers.some((matches) => matches?.(path)))) return true;
  const base = joinPath(folder, fixedPart(glob));
  const isUnseen =
    !index.isListed(base) || index.isIgnored(base) || index.isIgnored(joinPath(folder, glob.replace(/\*+/g, "x")));
  // Words with a space may be several globs, or a description.
  return isUnseen || matchers.includes(undefined) || /\s|^!|\.\.\//.test(glob) ? undefined : false;
}

function verdictOn(sighting: Sighting, name: string, index: FileIndex): Verdict[] {
  const { file, path, folder, place, origin } = sighting;
  if (origin !== "project" || place.borrowed || place.never) return [];
  const { loading, globs } = scopeAt(sighting);
  if (loading !== "conditional" || globs.length === 0) return [];
  const subject = [path];
  let isSure = true;
  for (const { text } of globs) {
    const matched = matchesSome(text, folder, index);
    if (matched) return [];
    isSure &&= matched === false;
  }
  if (!isSure) return [{ unverified: subject }];
  return [
    {
      subject,
      severity: "yellow",
      message: `No file matches ${listOf(
        globs.map(({ text }) => `\`${text}\``),
        2,
      )}, so ${name} never attaches ${path}`,
      action: `Correct \`${place.scoping?.key}:\` in ${path}, or remove the rule`,
      cites: globs.map((glob) => citeLines(file, glob)),
    },
  ];
}

const RULE = "---\npaths: src/api/**\n---\nValidate all input.";

export const deadGlob = defineCheck({
  id: "dead-glob",
  kind: "load",
  finds: "A rule for certain files, none of whose globs matches a file.",
  why: "The rule waits for a file that is not there, most often because a folder was renamed.",
  example: {
    flagged: { ".claude/rules/api.md": RULE, "src/http/app.ts": "" },
    clean: { ".claude/rules/api.md": RULE, "src/api/app.ts": "" },
  },
  needs: { index: fileIndex },
  run: ({ load }, { index }) =>
    load.reaches.flatMap(({ agent, sightings }) =>
      sightings.flatMap((sighting) => verdictOn(sighting, agent.name, index)),
    ),
});
