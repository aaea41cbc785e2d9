import { subjectName } from "../load/naming.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

const CHAIN = { "CLAUDE.md": "@a.md", "a.md": "@b.md", "b.md": "@c.md", "c.md": "@d.md" };

export const deepImport = defineCheck({
  id: "deep-import",
  kind: "load",
  finds: "An import that lies more hops away than the agent follows.",
  why: "The file at the end of the chain is never loaded.",
  example: {
    flagged: { ...CHAIN, "d.md": "@e.md", "e.md": "Keep functions short." },
    clean: { ...CHAIN, "d.md": "Keep functions short." },
  },
  run: ({ load }) =>
    load.loads.flatMap(({ agent, files }) =>
      files.flatMap(({ file, isTooDeep, importedBy, hops, sighting }): Draft[] => {
        if (!isTooDeep || !importedBy) return [];
        return [
          {
            subject: [subjectName(file)],
            // The number of hops has changed between versions.
            severity: "yellow",
            message: `${agent.name} never loads ${file.path}: it is ${hops} imports deep, and the limit is ${hops - 1}`,
            action: `Import ${file.path} from ${sighting.path} itself`,
            cites: [citeLines(importedBy.route.file, importedBy.named)],
          },
        ];
      }),
    ),
});
