import { unique } from "../collections.ts";
import type { PileFile } from "../pile/pile.ts";
import { SEVERITIES } from "../report/kinds.ts";
import { invisibleIn } from "../security/invisible.ts";
import { listOf, plural } from "../text/wording.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

const MAX_CITES = 20;

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

function draftsOf(file: PileFile): Draft[] {
  const runs = invisibleIn(file).toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (!runs[0]) return [];
  const characters = runs.flatMap(({ start, end }) => [...file.text.slice(start, end)]);
  const count = plural(characters.length, "invisible or direction-changing character");
  return [
    {
      subject: [file.path],
      severity: runs[0].severity,
      message: `${file.path} has ${count}: ${listOf(unique(characters).map(codeOf))}`,
      action: "Find out who put them there, and remove them",
      cites: runs.slice(0, MAX_CITES).map((run) => citeLines(file, run, file.text.slice(run.start, run.end))),
    },
  ];
}

export const invisibleText = defineCheck({
  id: "invisible-text",
  kind: "security",
  finds: "Characters that show nothing or change the direction of text, where no emoji or script needs them.",
  why: "An agent reads what a person who reviews the file cannot see.",
  example: {
    flagged: { "CLAUDE.md": "Deploy from the ma\u200bin branch." },
    clean: { "CLAUDE.md": "Ask the \u{1f469}\u200d\u{1f4bb} on call." },
  },
  run: ({ rawFiles }) => rawFiles.flatMap(draftsOf),
});
