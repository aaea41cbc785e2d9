import { sum, unique } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import { AGENT_NAMES } from "../pile/agents.ts";
import { type PileFile, speaksForProject } from "../pile/pile.ts";
import { kilobytes, listOf } from "../text/wording.ts";
import { citeFile, defineCheck } from "./check.ts";

const MAX_NAMED_FILES = 3;

function generatedBytes(file: PileFile): number {
  return sum(documentOf(file).generated.map(({ start, end }) => Buffer.byteLength(file.text.slice(start, end))));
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
  run({ files, config }) {
    const atStart = files.filter(({ loading }) => loading === "start").sort((a, b) => b.bytes - a.bytes);
    const [heaviest] = unique(files.filter(speaksForProject).flatMap(({ agents }) => agents))
      .map((agent) => ({
        agent,
        loaded: atStart.filter(({ agents }) => agents.length === 0 || agents.includes(agent)),
      }))
      .map((load) => ({ ...load, bytes: sum(load.loaded.map(({ bytes }) => bytes)) }))
      .sort((a, b) => b.bytes - a.bytes);
    if (!heaviest || heaviest.bytes <= config.startupWindowBytes) return [];

    const { agent, loaded, bytes } = heaviest;
    const parts = listOf(
      loaded.map((file) => `${file.path} (${kilobytes(file.bytes)})`),
      MAX_NAMED_FILES,
    );
    const generated = Math.round((100 * sum(loaded.map(generatedBytes))) / bytes);
    const over = `${AGENT_NAMES[agent]} loads ${kilobytes(bytes)} at start, over the ${kilobytes(config.startupWindowBytes)} window`;
    return [
      {
        subject: [],
        severity: "yellow",
        message: `${over}: ${parts}${generated > 0 ? `; ${generated}% of it is generated` : ""}`,
        action: "Move what few tasks need into files that load on demand",
        cites: loaded
          .filter(({ text }) => text.trim())
          .slice(0, MAX_NAMED_FILES)
          .map(citeFile),
      },
    ];
  },
});
