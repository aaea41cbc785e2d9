import { groupBy, uniqueBy } from "../collections.ts";
import { isCopiedIn, lonePathIn, pointsTo } from "../load/likeness.ts";
import type { Load } from "../load/load.ts";
import { subjectName } from "../load/naming.ts";
import type { PileFile, Sighting } from "../pile/pile.ts";
import { listOf } from "../text/wording.ts";
import { nameOf } from "../tree/paths.ts";
import { citeFile, type Draft, defineCheck } from "./check.ts";

interface Hidden {
  load: Load;
  file: PileFile;
  rival: Sighting;
}

function hiddenIn(load: Load): Hidden[] {
  const loaded = load.files
    .filter(({ status }) => status === "start" || status === "conditional")
    .map(({ file }) => file);
  return load.files.flatMap(({ file, sighting, hiddenBy: rival }) => {
    if (!rival || sighting.place.hiddenBy?.intended || sighting.origin === "ancestor") return [];
    // A link that came out as plain text is a finding of its own, and a pointer or a copy loses next to nothing.
    return lonePathIn(rival.file) || pointsTo(file, rival.path) || isCopiedIn(file, loaded)
      ? []
      : [{ load, file, rival }];
  });
}

function draftOn(hidden: [Hidden, ...Hidden[]]): Draft {
  const [{ load, rival }] = hidden;
  const files = uniqueBy(hidden, ({ file }) => file).map(({ file }) => file);
  const names = listOf(
    files.map(({ path }) => path),
    2,
  );
  const isOne = files.length === 1;
  return {
    subject: [load.id, subjectName(rival.file)],
    severity: "yellow",
    message: `${rival.path} hides ${names} from ${load.agent.name}`,
    action: load.agent.imports
      ? `Import ${isOne ? "it" : "each"} with an @ line from a ${nameOf(rival.path)} in its folder, if ${load.agent.name} should follow it`
      : `Move what should still apply into ${rival.path}, or remove that file`,
    cites: [...(rival.file.text.trim() ? [rival.file] : []), ...files].map(citeFile),
  };
}

export const hiddenFile = defineCheck({
  id: "hidden-file",
  kind: "load",
  finds: "An instruction file that an agent passes over because another one exists.",
  why: "One private CLAUDE.local.md is enough to switch off the team's AGENTS.md, and nothing says so.",
  example: {
    flagged: { "AGENTS.md": "Keep functions short.", "CLAUDE.local.md": "Answer briefly." },
    clean: { "AGENTS.md": "Keep functions short.", "CLAUDE.local.md": "@AGENTS.md\n\nAnswer briefly." },
  },
  run({ load }) {
    const hidden = uniqueBy(load.loads.flatMap(hiddenIn), ({ load: { id }, file }) => `${id} ${file.path}`);
    return [...groupBy(hidden, ({ rival }) => rival).values()].map(draftOn);
  },
});
