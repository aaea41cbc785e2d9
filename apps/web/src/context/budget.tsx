import type { AgentLoad } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatBytes, formatCount, plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { type BudgetPart, budgetParts } from "./budget-parts.ts";
import { shortPath } from "./status.tsx";

const COLOURS = 5;
const MAX_NAMED_SECTIONS = 3;

function largestSections({ sections }: BudgetPart): string {
  const largest = sections.length > 1 ? [...sections].sort((a, b) => b.bytes - a.bytes) : [];
  const named = largest.slice(0, MAX_NAMED_SECTIONS).map(({ title, bytes }) => `${title} ${formatBytes(bytes)}`);
  return revealInvisible(named.join(" · "));
}

export function Budget({ agent, windowBytes }: { agent: AgentLoad; windowBytes: number }): ReactNode {
  const parts = budgetParts(agent.items);
  const share = (bytes: number): string => `${(100 * bytes) / Math.max(agent.bytes, windowBytes)}%`;
  const excess = agent.bytes - windowBytes;
  const window = `the ${formatBytes(windowBytes)} window`;
  return (
    <Card
      title="Start-up budget"
      aside={
        <Badge tone={excess > 0 ? "yellow" : "green"}>
          {excess > 0 ? `${formatBytes(excess)} over` : `${Math.round((100 * agent.bytes) / windowBytes)}% of`} {window}
        </Badge>
      }
    >
      <div className="budget">
        <p>
          <strong>{formatBytes(agent.bytes)}</strong> from {plural(agent.files, "file")}, an estimated{" "}
          {formatCount(agent.estimatedTokens)} tokens in every conversation
        </p>
        <div className="budget-bar" role="img" aria-label={`${formatBytes(agent.bytes)} of ${window}`}>
          {parts.map(({ name, bytes, sections }, at) => (
            <span key={name} data-colour={at % COLOURS} style={{ width: share(bytes) }}>
              {sections.map((section) => (
                <i
                  key={`${section.line} ${section.title}`}
                  data-generated={section.generated}
                  style={{ flexGrow: section.bytes }}
                  title={`${shortPath(name)}: ${section.title}, ${formatBytes(section.bytes)}`}
                />
              ))}
            </span>
          ))}
          {excess > 0 && <b style={{ left: share(windowBytes) }} title={`The end of ${window}`} />}
        </div>
        <ul className="budget-legend">
          {parts.map((part, at) => (
            <li key={part.name} data-colour={at % COLOURS}>
              <span>
                {revealInvisible(shortPath(part.name))} <small className="faint">{largestSections(part)}</small>
              </span>
              <span className="count">{formatBytes(part.bytes)}</span>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
