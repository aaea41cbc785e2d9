import type { Edit, Preview } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { usePost } from "../api/requests.ts";
import { Fault } from "../ui/fault.tsx";
import { Icon } from "../ui/icon.tsx";
import { Diff } from "./diff.tsx";

interface FixPreviewProps {
  preview: Preview;
  startsEditing?: boolean;
  onOutdated(): void;
}

export function FixPreview({ preview: { id, diff }, startsEditing, onOutdated }: FixPreviewProps): ReactNode {
  const proposed = diff.map(({ editable, added }) => (editable ? added.join("\n") : null));
  const [texts, setTexts] = useState(startsEditing ? proposed : undefined);
  const apply = usePost<Edit>(`/ui/previews/${id}/apply`);
  const own = texts?.map((text, at) => (text === proposed[at] ? null : text));
  return (
    <>
      <Diff diff={diff} texts={texts ?? []} onType={(at, text) => setTexts(texts?.with(at, text))} />
      <div className="change-actions">
        <button
          type="button"
          className="button primary"
          disabled={apply.isPending || apply.isSuccess}
          onClick={() => apply.mutate({ texts: own })}
        >
          <Icon name="check" /> Apply
        </button>
        {!texts && proposed.some((text) => text !== null) && (
          <button type="button" className="button" onClick={() => setTexts(proposed)}>
            Edit the diff
          </button>
        )}
        {apply.error && (
          <button type="button" className="button" onClick={onOutdated}>
            <Icon name="refresh" /> Preview again
          </button>
        )}
      </div>
      <Fault error={apply.error} />
    </>
  );
}
