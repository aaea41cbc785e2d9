import type { Tidy } from "@pilecheck/server/api";
import type { Tone } from "../ui/badge.tsx";

export type Proposal = Tidy["proposals"][number];

export const OPERATIONS: Record<Proposal["operation"], { label: string; tone: Tone; approve: string }> = {
  cull: { label: "Cull", tone: "red", approve: "Delete" },
  promote: { label: "Promote", tone: "accent", approve: "It is set up: delete" },
  compact: { label: "Compact", tone: "info", approve: "Rewrite" },
  clarify: { label: "Clarify", tone: "info", approve: "Rewrite" },
  add: { label: "Add", tone: "green", approve: "Add" },
};

export const RUNGS: Record<NonNullable<Proposal["rung"]>, string> = {
  "cannot-happen": "It can no longer happen",
  automate: "A tool can do it",
  covered: "Covered elsewhere",
  "no-trigger": "Does not say when it applies",
  keep: "Worth keeping",
};
