import { uniqueBy } from "../collections.ts";
import { amount, type Cut } from "../load/caps.ts";
import type { Load, Loaded } from "../load/load.ts";
import { whoLoads } from "../load/model.ts";
import { briefName, subjectName } from "../load/naming.ts";
import { documentOf } from "../parse/document.ts";
import { trim } from "../text/span.ts";
import { kilobytes } from "../text/wording.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

function adviceOn(name: string, { cap, used, isShared }: Cut): string {
  const [what, has] = isShared ? [`${name} or the files loaded before it`, "together they have"] : [name, "it has"];
  return `Shorten ${what}: the limit is ${amount(cap.max, cap.unit)}, and ${has} ${amount(used, cap.unit)}`;
}

function draftOn(load: Load, { file, bytes }: Loaded, cut: Cut): Draft {
  const { lines } = documentOf(file);
  const [first, last] = [lines.lineAt(cut.offset), lines.lineAt(file.text.trimEnd().length)];
  const range = first === last ? `line ${first}` : `lines ${first}-${last}`;
  const name = briefName(file);
  const lost = bytes === 0 ? name : `${range} of ${name}`;
  // The file that overdraws a pool is the one cause of all that is dropped after it.
  const cause = (cut.cap.pooled && load.files.find((other) => other.cut?.cap === cut.cap)?.file) || file;
  return {
    subject: [load.id, subjectName(cause)],
    severity: cut.certain && cause === file ? "red" : "yellow",
    message: `${whoLoads(load)} ${cut.certain ? "never loads" : "may never load"} ${lost} (${kilobytes(cut.lostBytes)})`,
    action: adviceOn(name, cut),
    cites: [citeLines(file, trim(file.text, lines.span(first)), "the end of the file")],
  };
}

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
      load.files.flatMap((loaded) => (loaded.cut ? [{ load, loaded, cut: loaded.cut }] : [])),
    );
    const once = uniqueBy(cuts, ({ load, loaded }) => `${load.id} ${loaded.file.path}`);
    return once.map(({ load, loaded, cut }) => draftOn(load, loaded, cut));
  },
});
