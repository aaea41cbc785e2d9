import "./finding-row.css";
import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { KIND_WORDING } from "../text/wording.ts";
import { Badge } from "../ui/badge.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { isPile, placeOf } from "./receipts.ts";
import { StateBadge } from "./state-badge.tsx";

interface FindingRowProps {
  finding: Finding;
  to: string;
  isSelected?: boolean;
  showsState?: boolean;
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

export function FindingRow({ finding, to, isSelected, showsState }: FindingRowProps): ReactNode {
  const [first, ...others] = finding.receipts.filter(isPile);
  const hasBadge = finding.state === "snoozed" || (showsState && finding.state !== "open");
  return (
    <li ref={isSelected ? reveal : undefined}>
      <Link className="finding-row" to={to} aria-current={isSelected || undefined}>
        <SeverityIcon severity={finding.severity} />
        <span className="finding-row-message">
          <Prose text={finding.message} />
        </span>
        <span className="finding-row-facts">
          <span>{KIND_WORDING[finding.kind].label}</span>
          {first && <span className="finding-row-place truncate">{placeOf(first)}</span>}
          {others.length > 0 && <span>+{others.length}</span>}
          {finding.regressed && finding.state === "open" && <Badge tone="yellow">Regressed</Badge>}
          {hasBadge && <StateBadge finding={finding} />}
        </span>
      </Link>
    </li>
  );
}
