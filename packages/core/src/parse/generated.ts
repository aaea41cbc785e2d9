import type { Span } from "../text/span.ts";
import type { Words } from "./inline.ts";

export interface GeneratedBlock extends Span {
  tool: string;
}

/** Markers are matched without their comment signs and white space. An end must repeat the begin's group. */
const MARKERS: { tool: string; begin: RegExp; end: RegExp }[] = [
  { tool: "pilecheck", begin: /^pilecheck:managed:begin$/, end: /^pilecheck:managed:end$/ },
  { tool: "claimgraph", begin: /^claimgraph:managed:begin(:\w+)?$/, end: /^claimgraph:managed:end(:\w+)?$/ },
  { tool: "Nx", begin: /^nxconfigurationstart$/, end: /^nxconfigurationend$/ },
  { tool: "Next.js", begin: /^BEGIN:(nextjs-agent-\w+)$/, end: /^END:(nextjs-agent-\w+)$/ },
  { tool: "Next.js", begin: /^NEXT-AGENTS-MD-START$/, end: /^NEXT-AGENTS-MD-END$/ },
  { tool: "beads", begin: /^BEGINBEADSINTEGRATION/, end: /^ENDBEADSINTEGRATION$/ },
  { tool: "OpenSpec", begin: /^OPENSPEC:START$/, end: /^OPENSPEC:END$/ },
  { tool: "BMAD", begin: /^BEGIN:(BMAD-[\w-]+)$/, end: /^END:(BMAD-[\w-]+)$/ },
  { tool: "GitNexus", begin: /^gitnexus:start$/, end: /^gitnexus:end$/ },
  { tool: "usage_rules", begin: /^usage-rules-start$/, end: /^usage-rules-end$/ },
  { tool: "RTK", begin: /^rtk-instructions(?:v\d+)?$/, end: /^\/rtk-instructions$/ },
  { tool: "claude-mem", begin: /^<claude-mem-context>$/, end: /^<\/claude-mem-context>$/ },
];

const RULER = /^(?:GeneratedbyRuler$|Source:\.ruler\/)/;

/** The blocks that a tool rewrites. One that is never closed runs to the end of the file. */
export function generatedBlocks(comments: readonly Words[], length: number): GeneratedBlock[] {
  const blocks: GeneratedBlock[] = [];
  let open: { block: GeneratedBlock; end: RegExp; name: string | undefined } | undefined;
  for (const comment of comments) {
    const marker = comment.text.replace(/^<!--|-->$|\s/g, "");
    if (RULER.test(marker)) return [{ tool: "Ruler", start: 0, end: length }];
    if (open) {
      const closing = open.end.exec(marker);
      if (!closing || closing[1] !== open.name) continue;
      open.block.end = comment.end;
      open = undefined;
      continue;
    }
    const row = MARKERS.find(({ begin }) => begin.test(marker));
    if (!row) continue;
    open = {
      block: { tool: row.tool, start: comment.start, end: length },
      end: row.end,
      name: row.begin.exec(marker)?.[1],
    };
    blocks.push(open.block);
  }
  return blocks;
}
