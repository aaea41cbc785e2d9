import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatDay } from "../text/format.ts";
import { STATE_WORDING } from "../text/wording.ts";
import { Badge } from "../ui/badge.tsx";

function describeState({ state, snoozedUntil }: Finding): string {
  const { label } = STATE_WORDING[state];
  return state === "snoozed" && snoozedUntil ? `${label} until ${formatDay(snoozedUntil)}` : label;
}

export function StateBadge({ finding }: { finding: Finding }): ReactNode {
  return <Badge tone={STATE_WORDING[finding.state].tone}>{describeState(finding)}</Badge>;
}
