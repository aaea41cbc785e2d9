import type { DeepAuditPlan } from "@pilecheck/server/api";
import { type ReactNode, useEffect, useRef } from "react";
import { formatBytes, plural } from "../text/format.ts";
import { Fault } from "../ui/fault.tsx";
import { useDeepAuditAction, useDeepAuditPlan } from "./queries.ts";

type Needs = NonNullable<DeepAuditPlan["needs"]>;

const LINES_TO_ADD = `{
  "models": { "use": ["claude"] }
}`;

export function DeepAuditDialog({ projectId, onClose }: { projectId: string; onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { data: plan, error } = useDeepAuditPlan(projectId);
  const start = useDeepAuditAction(projectId, "");
  useEffect(() => dialog.current?.showModal(), []);

  const needs = plan?.needs;
  const isShort = needs && needs.wholeBudget > needs.budget;
  const run = (budget: number): void => void start.mutateAsync({ budget }).then(onClose, () => undefined);
  return (
    <dialog ref={dialog} className="deep-dialog" aria-label="Deep audit" onClose={onClose}>
      <h2>Deep audit</h2>
      <p className="faint">A model reads the pile for conflicts that only prose shows, and judges doubtful findings.</p>
      {plan ? (
        needs ? (
          <Cost needs={needs} />
        ) : (
          <Setup configFile={plan.configFile} />
        )
      ) : (
        !error && <p>Counting calls…</p>
      )}
      <Fault error={error ?? start.error} />
      <footer>
        <button type="button" className="button" onClick={() => dialog.current?.close()}>
          {needs ? "Cancel" : "Close"}
        </button>
        {isShort && (
          <button type="button" className="button" disabled={start.isPending} onClick={() => run(needs.wholeBudget)}>
            Read it all, in up to {plural(needs.wholeBudget, "call")}
          </button>
        )}
        {needs && (
          <button type="button" className="button primary" disabled={start.isPending} onClick={() => run(needs.budget)}>
            {isShort ? `Start, with ${plural(needs.budget, "call")}` : "Start"}
          </button>
        )}
      </footer>
    </dialog>
  );
}

function Cost({ needs: { calls, bytes, models, budget, wholeBudget } }: { needs: Needs }): ReactNode {
  if (calls === 0) return <p>Nothing has changed since the last one, so it needs no call.</p>;
  return (
    <>
      <p>
        It needs about <strong>{plural(calls, "call")}</strong> to {models.join(", ")}, and sends {formatBytes(bytes)}{" "}
        of the pile and the code that it names, with keys and passwords redacted.
      </p>
      <p>
        Your budget is {plural(budget, "call")}.
        {wholeBudget > budget && " What is loaded at start is read first, and the next deep audit takes up the rest."}
      </p>
    </>
  );
}

function Setup({ configFile }: { configFile: string }): ReactNode {
  return (
    <>
      <p>
        No model is set up. Add these lines to <code className="inline-code">{configFile}</code>:
      </p>
      <pre>{LINES_TO_ADD}</pre>
      <p>
        That uses the Claude Code program. Or name <code className="inline-code">codex</code>,{" "}
        <code className="inline-code">anthropic:MODEL</code>, <code className="inline-code">openai:MODEL</code> or, to
        keep everything on this machine, <code className="inline-code">ollama:MODEL</code>.
      </p>
    </>
  );
}
