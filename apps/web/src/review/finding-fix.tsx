import "./review.css";
import type { Finding } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Loaded } from "../ui/loaded.tsx";
import { canUndo, EditCard } from "./edit-card.tsx";
import { FixChoices } from "./fix-choices.tsx";
import { useFixes, useLastEdit } from "./queries.ts";

function Offer({ findingId }: { findingId: string }): ReactNode {
  const query = useFixes(findingId);
  return (
    <Loaded query={query}>
      {(offered) => (
        <FixChoices key={query.dataUpdatedAt} findingId={findingId} offered={offered} onOutdated={query.refetch} />
      )}
    </Loaded>
  );
}

/** What can be done to an accepted finding, and what was last done or held back for any finding. */
export function FindingFix({ finding: { id, state } }: { finding: Finding }): ReactNode {
  const { data } = useLastEdit(id);
  const last = data?.edit;
  const shown = last && (canUndo(last) || (last.state === "held" && state !== "fixed")) ? last : undefined;
  if (!data || (!shown && state !== "accepted")) return null;
  return (
    <section className="finding-section finding-fix" aria-label="Fix">
      <h3>Fix</h3>
      {shown && <EditCard key={shown.id} edit={shown} isOpen={state !== "accepted"} />}
      {state === "accepted" && <Offer key={`${id} ${last?.id} ${last?.state}`} findingId={id} />}
    </section>
  );
}
