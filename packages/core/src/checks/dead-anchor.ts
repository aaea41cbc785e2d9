import { anchors } from "../evidence/paths/anchors.ts";
import { listOf } from "../text/wording.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

export const deadAnchor = defineCheck({
  id: "dead-anchor",
  kind: "stale",
  finds: "A link to a heading that its page does not have.",
  why: "The agent is sent to a section that was renamed or removed, and reads the wrong one or none.",
  example: {
    flagged: { "CLAUDE.md": "Follow [the steps](docs/ship.md#roll-back).", "docs/ship.md": "# Shipping\n## Undo" },
    clean: { "CLAUDE.md": "Follow [the steps](docs/ship.md#roll-back).", "docs/ship.md": "# Shipping\n## Roll back" },
  },
  needs: { links: anchors },
  run(_facts, { links }) {
    return links.map(({ statement, span, name, page, headings, isFound }): Verdict => {
      if (isFound) return { confirmed: { file: statement.file, span }, evidence: `${page} has that heading` };
      const quote = headings.length > 0 ? `has the headings ${listOf(headings, 8)}` : "has no headings";
      return {
        subject: [page, name],
        severity: "yellow",
        message: `${page} has no heading for #${name}`,
        action: `Update the link in ${statement.file.path}`,
        cites: [cite(statement, span)],
        proof: [{ source: "code", file: page, quote }],
      };
    });
  },
});
