import type { FindingFixes, Preview } from "@pilecheck/server/api";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { post } from "../api/client.ts";
import { Fault } from "../ui/fault.tsx";
import { Prose } from "../ui/prose.tsx";
import { FixPreview } from "./fix-preview.tsx";

interface FixChoicesProps {
  findingId: string;
  offered: FindingFixes;
  onOutdated(): void;
}

/** A way whose preview is made on request: from the person's reason, or by a model. */
function AskedFix({
  path,
  needsReason,
  onOutdated,
}: {
  path: string;
  needsReason: boolean;
  onOutdated(): void;
}): ReactNode {
  const [reason, setReason] = useState("");
  const ask = useMutation({ mutationFn: () => post<Preview>(path, needsReason ? { reason } : {}) });
  return (
    <>
      <form
        className="change-actions"
        onSubmit={(event) => {
          event.preventDefault();
          ask.mutate();
        }}
      >
        {needsReason && (
          <input
            className="field"
            aria-label="Reason"
            placeholder="Why is this not a problem?"
            required
            maxLength={500}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        )}
        <button type="submit" className="button" disabled={ask.isPending}>
          {needsReason ? "Preview" : ask.isPending ? "Asking…" : "Send these lines to the model"}
        </button>
      </form>
      <Fault error={ask.error} />
      {ask.data && <FixPreview key={ask.data.id} preview={ask.data} onOutdated={onOutdated} />}
    </>
  );
}

export function FixChoices({ findingId, offered, onOutdated }: FixChoicesProps): ReactNode {
  const { fixes, byHand, canIgnore, hasModel } = offered;
  const previews = byHand ? [...fixes, byHand] : fixes;
  const ways = [
    ...previews.map(({ id, summary }) => ({ id, summary })),
    ...(hasModel && byHand ? [{ id: "suggestion", summary: "Ask the model" }] : []),
    ...(canIgnore && byHand ? [{ id: "ignore", summary: "Add an ignore comment" }] : []),
  ];
  // Of several fixes none is the winner until the person says so.
  const [way, setWay] = useState(fixes.length > 1 ? undefined : ways[0]?.id);
  const preview = previews.find(({ id }) => id === way);
  if (ways.length === 0) return <p className="faint">A tool generates these lines. Change what they are made from.</p>;
  return (
    <>
      <fieldset className="fix-ways" aria-label="Ways to fix it">
        {ways.map(({ id, summary }) => (
          <label key={id}>
            <input type="radio" name="fix" checked={id === way} onChange={() => setWay(id)} />
            <span>
              <Prose text={summary} />
            </span>
          </label>
        ))}
      </fieldset>
      {preview && <FixPreview key={way} preview={preview} startsEditing={preview === byHand} onOutdated={onOutdated} />}
      {way && !preview && (
        <AskedFix
          key={way}
          path={`/ui/findings/${findingId}/${way}`}
          needsReason={way === "ignore"}
          onOutdated={onOutdated}
        />
      )}
    </>
  );
}
