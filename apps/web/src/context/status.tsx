import type { LoadedFile } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../ui/badge.tsx";

const STATUSES: Record<LoadedFile["status"], { label: string; tone: Tone }> = {
  start: { label: "At start", tone: "green" },
  conditional: { label: "Conditional", tone: "info" },
  "on-demand": { label: "On demand", tone: "accent" },
  cut: { label: "Cut", tone: "red" },
  never: { label: "Never", tone: "neutral" },
};

export function StatusBadge({ file: { status, cut } }: { file: LoadedFile }): ReactNode {
  const { label, tone } = STATUSES[status];
  if (!cut) return <Badge tone={tone}>{label}</Badge>;
  return (
    <Badge tone={cut.certain ? tone : "yellow"}>
      {cut.certain ? label : "May be cut"} at line {cut.line}
    </Badge>
  );
}

/** An agent's notes lie in a folder with a long name that tells the reader nothing. */
export function shortPath(path: string): string {
  return path.replace(/\/projects\/[^/]+\/memory\//, "/…/memory/");
}
