import { shortHash } from "../audit/settle.ts";
import { hunksOf } from "../edits/hunks.ts";
import { type FileChange, mergePlans, type Patch, type Plan, textAfter } from "../edits/plan.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Span } from "../text/span.ts";
import { plural } from "../text/wording.ts";
import { linesIn } from "./scan.ts";
import { OPERATIONS, type Operation, type Rung } from "./vocabulary.ts";

export interface Grounds {
  operation: Operation;
  via: "offline" | "model";
  rung: Rung | null;
  reason: string;
  /** Where it is covered, or what proves it. */
  evidence: string | null;
  /** The hook, setting, lint rule or script that would replace it. */
  draft: { name: string; text: string } | null;
  /** The history that a rewrite leaves out. */
  dropped: string[];
}

export interface Proposal extends Grounds {
  /** The same for as long as its own lines are. */
  id: string;
  patch: Patch;
  /** The words elsewhere in the pile that make it safe to delete, and so must stay. */
  cover?: { file: PileFile; span: Span } | undefined;
}

export function propose(
  { file, ...change }: FileChange,
  grounds: Pick<Grounds, "operation" | "reason"> & Partial<Grounds> & Pick<Proposal, "cover">,
): Proposal {
  const words = [file.text.slice(change.start, change.end), change.text].map((text) => text.trim());
  return {
    via: "offline",
    rung: null,
    evidence: null,
    draft: null,
    dropped: [],
    ...grounds,
    id: shortHash([file.path, grounds.operation, ...words]).slice(0, 8),
    patch: { path: file.path, before: file.text, changes: [change] },
  };
}

export function linesPrunedBy({ patch }: Proposal): number {
  return linesIn(patch.before ?? "") - linesIn(textAfter(patch));
}

export function lineOf({ patch }: Proposal): number {
  return hunksOf(patch)[0]?.line ?? 1;
}

/** Later additions join the list that the first one starts. */
function joined(proposals: readonly Proposal[]): Patch[] {
  const first = proposals.find(({ operation }) => operation === "add");
  return proposals.map((proposal) => {
    const { operation, patch } = proposal;
    if (operation !== "add" || proposal === first) return patch;
    return { ...patch, changes: patch.changes.map((change) => ({ ...change, text: change.text.trimStart() })) };
  });
}

export function planTidy(proposals: readonly Proposal[]): Plan {
  const counts = OPERATIONS.flatMap((operation) => {
    const count = proposals.filter((proposal) => proposal.operation === operation).length;
    return count > 0 ? `${operation} ${plural(count, operation === "add" ? "fact" : "passage")}` : [];
  });
  return mergePlans(`Tidy: ${counts.join(", ")}`, [{ summary: "", patches: joined(proposals) }]);
}

/** The rung and the reason, as an edit keeps them. */
export function reasonOf({ patch, operation, rung, reason, evidence, draft }: Proposal): string {
  const more = draft ? ` Replaced by ${draft.name}:\n${draft.text}` : evidence && ` See ${evidence}`;
  return `${patch.path}: ${operation}${rung ? ` (${rung})` : ""}: ${reason}${more ?? ""}`;
}

/** History belongs in the log of the repository, where no agent pays for it at every start. */
export function commitMessageOf(proposals: readonly Proposal[]): string | null {
  const lines = proposals.flatMap(({ patch, dropped }) => dropped.map((words) => `- ${patch.path}: ${words}`));
  return lines.length > 0
    ? `Tidy the agents' instructions\n\nHistory that they no longer tell:\n\n${lines.join("\n")}\n`
    : null;
}
