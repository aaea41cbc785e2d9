import "./review.css";
import type { Edit } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { usePost } from "../api/requests.ts";
import { Age } from "../ui/age.tsx";
import { Badge, type Tone } from "../ui/badge.tsx";
import { Fault } from "../ui/fault.tsx";
import { Icon } from "../ui/icon.tsx";
import { Prose } from "../ui/prose.tsx";
import { Diff } from "./diff.tsx";

const STATES: Record<Edit["state"], { label: string; tone: Tone }> = {
  held: { label: "Held back", tone: "yellow" },
  begun: { label: "Interrupted", tone: "red" },
  applied: { label: "Applied", tone: "green" },
  failed: { label: "Failed", tone: "red" },
  undone: { label: "Undone", tone: "neutral" },
};

const SOURCES: Record<Edit["source"], string> = {
  fix: "Fix",
  unattended: "Unattended fix",
  tidy: "Tidy",
  review: "From the queue",
};

export function canUndo({ state }: Edit): boolean {
  return state === "applied" || state === "begun";
}

export function EditCard({ edit, isOpen }: { edit: Edit; isOpen: boolean }): ReactNode {
  const { id, state, summary, source, at, rule, why, reasons, files, diff } = edit;
  const undo = usePost<Edit>(`/edits/${id}/undo`);
  return (
    <section className="change" aria-label={summary}>
      <header>
        <div>
          <p className="change-title">
            <Prose text={summary} />
          </p>
          <p className="change-facts">
            <Badge tone={STATES[state].tone}>{STATES[state].label}</Badge>
            <span>
              {SOURCES[source]} · <Age time={at} /> · {files.join(", ")}
            </span>
          </p>
        </div>
        {canUndo(edit) && (
          <button type="button" className="button" disabled={undo.isPending} onClick={() => undo.mutate({})}>
            <Icon name="undo" /> Undo edit
          </button>
        )}
      </header>
      {why && (
        <p>
          <Prose text={rule ? `It failed the ${rule} rule: ${why}.` : why} />
        </p>
      )}
      <Fault error={undo.error} />
      <details open={isOpen}>
        <summary>Diff and reasons</summary>
        <Diff diff={diff} />
        <ul className="change-reasons">
          {[...new Set(reasons)].map((reason) => (
            <li key={reason}>
              <Prose text={reason} />
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
