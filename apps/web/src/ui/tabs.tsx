import type { ReactNode } from "react";
import { Link } from "react-router";
import { formatCount } from "../text/format.ts";

export interface Tab {
  label: string;
  to: string;
  isCurrent: boolean;
  count?: number | undefined;
}

function reveal(tab: HTMLElement | null): void {
  tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Each tab is an address, so a link or a reload shows the same one. */
export function Tabs({ label, tabs, isCompact }: { label: string; tabs: Tab[]; isCompact?: boolean }): ReactNode {
  return (
    <nav className={isCompact ? "tabs segmented" : "tabs"} aria-label={label}>
      {tabs.map(({ label, to, isCurrent, count }) => (
        <Link
          key={label}
          ref={isCurrent && !isCompact ? reveal : undefined}
          to={to}
          aria-current={isCurrent ? "page" : undefined}
        >
          {label} {count !== undefined && <span className="count">{formatCount(count)}</span>}
        </Link>
      ))}
    </nav>
  );
}
