import type { Load } from "../load/load.ts";
import { whoLoads } from "../load/model.ts";
import { generatedBytes, sectionsOf } from "../load/sections.ts";
import { kilobytes, listOf } from "../text/wording.ts";
import { citeFile, citeLines, type Draft, defineCheck } from "./check.ts";

const MAX_PARTS = 3;
/** A part that is this much smaller than the largest is not worth naming. */
const MIN_SHARE = 0.05;

function draftOn(load: Load, window: number): Draft {
  const atStart = load.files.filter(({ status, file }) => status === "start" && file.text.trim() !== "");
  const bySize = atStart.toSorted((a, b) => b.bytes - a.bytes);
  const largest = bySize.slice(0, MAX_PARTS).filter(({ bytes }) => bytes >= MIN_SHARE * (bySize[0]?.bytes ?? 0));
  const generated = Math.round((100 * generatedBytes(atStart.flatMap(sectionsOf))) / load.startBytes);
  const size = `${kilobytes(load.startBytes)} at start${generated > 0 ? ` (${generated}% generated)` : ""}`;
  const parts = listOf(largest.map(({ file, bytes }) => `${file.path} (${kilobytes(bytes)})`));
  return {
    subject: load.folder ? [load.folder] : [],
    severity: "yellow",
    message: `${whoLoads(load)} loads ${size}, over the ${kilobytes(window)} window`,
    action: `Move what few tasks need out of the largest parts: ${parts}`,
    // Each file is quoted at its largest section, which is where to begin.
    cites: largest.map((loaded) => {
      const [section] = sectionsOf(loaded).toSorted((a, b) => b.bytes - a.bytes);
      const whole = citeFile(loaded.file);
      return section?.heading ? citeLines(loaded.file, section.heading, whole.claim) : whole;
    }),
  };
}

export const startupSize = defineCheck({
  id: "startup-size",
  kind: "load",
  finds: "An agent that loads more at start than the window allows: 25 KB, unless `startupWindowBytes` is set.",
  why: "That text is paid for in every conversation, and the more rules there are, the less each is followed.",
  example: {
    flagged: { "CLAUDE.md": "Keep each function short.", "pilecheck.config.json": '{ "startupWindowBytes": 20 }' },
    clean: { "CLAUDE.md": "Keep it short.", "pilecheck.config.json": '{ "startupWindowBytes": 20 }' },
  },
  run({ load, config: { startupWindowBytes: window } }) {
    const over = load.loads.filter(({ startBytes }) => startBytes > window).sort((a, b) => b.startBytes - a.startBytes);
    // What is too much in the root is too much in every folder, and is one cause.
    const heaviest = over.find(({ folder }) => folder === "") ?? over[0];
    return heaviest ? [draftOn(heaviest, window)] : [];
  },
});
