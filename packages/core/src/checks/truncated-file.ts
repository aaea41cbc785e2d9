import { uniqueBy } from "../collections.ts";
import { amount } from "../load/caps.ts";
import { whoLoads } from "../load/model.ts";
import { documentOf } from "../parse/document.ts";
import { trim } from "../text/span.ts";
import { kilobytes } from "../text/wording.ts";
import { nameOf } from "../tree/paths.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

const INDEX = ".claude/agent-memory/reviewer/MEMORY.md";

export const truncatedFile = defineCheck({
  id: "truncated-file",
  kind: "load",
  finds: "A file that an agent cuts short or drops because it is over one of that agent's limits.",
  why: "Nobody is told, and the end of a file is where the newest and most specific rules are.",
  example: {
    flagged: { [INDEX]: "- One more thing\n".repeat(201) },
    clean: { [INDEX]: "- One more thing\n".repeat(200) },
  },
  run({ load: { loads } }) {
    const cuts = loads.flatMap((load) =>
      load.files.flatMap(({ cut, ...loaded }) => (cut ? [{ ...loaded, cut, load }] : [])),
    );
    return uniqueBy(cuts, ({ load, file }) => `${load.id} ${file.path}`).map(({ load, file, cut, bytes }): Draft => {
      const { lines } = documentOf(file);
      const [first, last] = [lines.lineAt(cut.offset), lines.lineAt(file.text.trimEnd().length)];
      const range = first === last ? `line ${first}` : `lines ${first}-${last}`;
      const name = file.origin === "project" ? file.path : nameOf(file.path);
      const isSure = cut.certain && !load.agent.reported;
      // A file before it that overdraws a pool by itself is the one cause of all that is dropped after it.
      const cause = cut.cap.pooled ? load.files.find((other) => other.cut?.cap === cut.cap)?.file : file;
      const lost = bytes === 0 ? name : `${range} of ${name}`;
      return {
        subject: [load.id, cause?.origin === "memory" ? "memory index" : (cause ?? file).path],
        severity: isSure && cause === file ? "red" : "yellow",
        message: `${whoLoads(load)} ${isSure ? "never loads" : "may never load"} ${lost} (${kilobytes(cut.lostBytes)})`,
        action: `Shorten ${name}${cut.cap.pooled ? " or the files loaded before it" : ""}: the limit is ${amount(cut.cap.max, cut.cap.unit)}, and ${cut.cap.pooled ? "together they have" : "it has"} ${amount(cut.used, cut.cap.unit)}`,
        cites: [citeLines(file, trim(file.text, lines.span(first)), "the end of the file")],
      };
    });
  },
});
