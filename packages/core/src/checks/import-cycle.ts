import { followedImports, type Load, type Loaded } from "../load/load.ts";
import { subjectName } from "../load/naming.ts";
import type { Import } from "../pile/pile.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

interface Step {
  from: Loaded;
  named: Import;
}

function cyclesIn({ agent, files }: Load): Step[][] {
  const standing = files.filter(({ status }) => status !== "on-demand");
  const byPath = new Map(standing.map((loaded) => [loaded.file.path, loaded]));
  const seen = new Set<Loaded>();
  function visit(from: Loaded | undefined, way: Step[]): Step[][] {
    const back = way.findIndex((step) => step.from === from);
    if (back !== -1) return [way.slice(back)];
    if (!from || seen.has(from)) return [];
    seen.add(from);
    return followedImports(agent, from).flatMap((named) =>
      visit(byPath.get(named.path ?? ""), [...way, { from, named }]),
    );
  }
  return standing.flatMap((loaded) => visit(loaded, []));
}

function draftOn(cycle: Step[]): Draft {
  const paths = cycle.map(({ from }) => from.file.path);
  return {
    subject: cycle
      .map(({ from }) => subjectName(from.file))
      .sort()
      .slice(0, 1),
    severity: "yellow",
    message:
      paths.length === 1
        ? `${paths[0]} imports itself`
        : `Imports go round in a circle: ${[...paths, paths[0]].join(" → ")}`,
    action: `Remove the import in ${paths.at(-1)}, or put the name in backticks`,
    cites: cycle.toReversed().map(({ from, named }) => citeLines(from.file, named)),
  };
}

export const importCycle = defineCheck({
  id: "import-cycle",
  kind: "load",
  finds: "Files that import each other.",
  why: "The agent breaks the circle where it sees fit, so what is loaded, and in what order, is not what was written.",
  example: {
    flagged: { "CLAUDE.md": "@docs/style.md", "docs/style.md": "See also @../CLAUDE.md" },
    clean: { "CLAUDE.md": "@docs/style.md", "docs/style.md": "See also `@../CLAUDE.md`" },
  },
  run: ({ load }) => load.loads.flatMap(cyclesIn).map(draftOn),
});
