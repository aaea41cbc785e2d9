import { amount, describeGauge, type Gauge } from "../load/caps.ts";
import type { Load, Loaded } from "../load/load.ts";
import { briefName, subjectName } from "../load/naming.ts";
import { citeFile, type Draft, defineCheck } from "./check.ts";

const NEAR = 0.9;
const INDEX = ".claude/agent-memory/reviewer/MEMORY.md";

/** Where the unit of a limit is in doubt, the stricter reading counts and both are shown. */
function warningOn({ delivery }: Loaded, gauge: Gauge): string | undefined {
  const { cap, used } = gauge;
  if (cap.certainBytes === undefined) return used >= NEAR * cap.max ? describeGauge(gauge) : undefined;
  if (delivery.bytes < NEAR * cap.max) return undefined;
  return `${amount(used, cap.unit)} in ${amount(delivery.bytes, "bytes")}, and the limit is reported to be ${amount(cap.max, cap.unit)}`;
}

function draftsOn({ id, agent, files }: Load): Draft[] {
  const warned = new Set(files.flatMap(({ cut }) => (cut?.cap.pooled ? [cut.cap] : [])));
  return files.flatMap((loaded) =>
    loaded.gauges.flatMap((gauge): Draft[] => {
      const { file, cut } = loaded;
      const warning = !cut && !warned.has(gauge.cap) && warningOn(loaded, gauge);
      if (!warning) return [];
      if (gauge.cap.pooled) warned.add(gauge.cap);
      const name = briefName(file);
      return [
        {
          subject: [id, subjectName(file)],
          severity: "info",
          message: `${name} is close to ${agent.name}'s limit: it has ${warning}`,
          action: `Shorten ${name} before it grows further`,
          cites: [citeFile(file)],
        },
      ];
    }),
  );
}

export const nearLimit = defineCheck({
  id: "near-limit",
  kind: "load",
  finds: "A file that has used nine tenths of what an agent will load of it.",
  why: "The next few lines that are added to it will be cut.",
  example: {
    flagged: { [INDEX]: "- One more thing\n".repeat(180) },
    clean: { [INDEX]: "- One more thing\n".repeat(179) },
  },
  run: ({ load }) => load.loads.flatMap(draftsOn),
});
