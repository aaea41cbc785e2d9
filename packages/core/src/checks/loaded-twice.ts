import { originalsOf } from "../load/likeness.ts";
import { followedImports, type Load, type Route } from "../load/load.ts";
import { whoLoads } from "../load/model.ts";
import { subjectName } from "../load/naming.ts";
import type { PileFile } from "../pile/pile.ts";
import { kilobytes } from "../text/wording.ts";
import { citeFile, citeLines, type Draft, defineCheck } from "./check.ts";

/** A shorter file is a pointer or a title, and costs nothing. */
const MIN_COPY_BYTES = 200;

function copiesIn(load: Load): Draft[] {
  const atStart = load.files.filter(({ status, file }) => status === "start" && file.text.length >= MIN_COPY_BYTES);
  if (load.agent.dropsCopies) return [];
  const originals = originalsOf(atStart.map(({ file }) => file));
  return atStart.flatMap(({ file, bytes, sighting }): Draft[] => {
    // Files of the root were compared when the agent started there.
    if (sighting.folder !== load.folder) return [];
    const original = originals.get(file);
    if (!original) return [];
    return [
      {
        subject: [file, original].map(subjectName).sort(),
        severity: "yellow",
        message: `${whoLoads(load)} loads the same ${kilobytes(bytes)} from ${original.path} and from ${file.path}`,
        action: `Keep the text in one of ${original.path} and ${file.path}`,
        cites: [citeFile(file), citeFile(original)],
      },
    ];
  });
}

/** No vendor says whether a second import of one file is expanded again, so this is only worth knowing. */
function repeatedImports({ id, agent, files }: Load): Draft[] {
  const atStart = new Map(files.filter(({ status }) => status === "start").map((loaded) => [loaded.file.path, loaded]));
  return [...atStart.values()].flatMap((from) =>
    followedImports(agent, from).flatMap((named): Draft[] => {
      const target = atStart.get(named.path ?? "");
      if (!target || target.importedBy?.named === named || agent.dropsCopies) return [];
      if (leadsTo(from, target.file)) return [];
      return [
        {
          subject: [id, subjectName(target.file)],
          severity: "info",
          message: `${from.file.path} imports ${target.file.path}, which ${agent.name} loads anyway`,
          action: `Remove the import from ${from.file.path}`,
          cites: [citeLines(from.file, named)],
        },
      ];
    }),
  );
}

/** An import of a file further up its own chain is a cycle, which has its own finding. */
function leadsTo({ file, importedBy }: Route, sought: PileFile): boolean {
  return file === sought || (importedBy !== undefined && leadsTo(importedBy.route, sought));
}

const TEXT = "Name each test after the behaviour that it proves, and keep it to one behaviour.\n".repeat(3);

export const loadedTwice = defineCheck({
  id: "loaded-twice",
  kind: "load",
  finds: "Text that one agent loads twice at start: from a file and its copy, or from a file that is also imported.",
  why: "It is paid for twice in every conversation, and copies drift apart.",
  example: {
    flagged: { "CLAUDE.md": TEXT, ".claude/rules/tests.md": TEXT },
    clean: { "CLAUDE.md": TEXT, "GEMINI.md": TEXT },
  },
  run: ({ load }) => load.loads.flatMap((each) => [...copiesIn(each), ...repeatedImports(each)]),
});
