import type { CheckFinding } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { findingPath } from "../findings/filters.ts";
import { useProject } from "../shell/current-project.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Badge } from "../ui/badge.tsx";
import { Fault } from "../ui/fault.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Pager } from "../ui/pager.tsx";
import { Prose } from "../ui/prose.tsx";
import { useCheckFindings, useJudge, useSaveCase } from "./queries.ts";

const PAGE_SIZE = 20;

/** One check's findings, to be judged. Those in shadow are listed nowhere else. */
export function CheckFindings({ check }: { check: string }): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useCheckFindings(useProject().id, check, { limit: PAGE_SIZE, offset })}>
      {({ items, total }) => (
        <>
          <ul className="rows" aria-label={`Findings of ${check}`}>
            {items.map((finding) => (
              <Judged key={finding.id} finding={finding} />
            ))}
          </ul>
          <Pager limit={PAGE_SIZE} offset={offset} total={total} onTurn={setOffset} />
        </>
      )}
    </Loaded>
  );
}

function Judged({ finding }: { finding: CheckFinding }): ReactNode {
  const project = useProject();
  const judge = useJudge(finding.id);
  const save = useSaveCase(finding.id);
  const { judged, hasCase, receipts } = finding;
  const [first] = receipts;
  return (
    <li>
      <div>
        <Link className="link" to={findingPath(project, finding)}>
          <span>
            <Prose text={finding.message} />
          </span>
        </Link>
        {first && first.source !== "git" && (
          <small>{revealInvisible(`${first.file}:${first.line}: ${first.quote}`)}</small>
        )}
        <Fault error={judge.error ?? save.error} />
      </div>
      {judged === "wrong" && hasCase && <Badge tone="green">Saved as a case</Badge>}
      {judged === "wrong" && !hasCase && (
        <button type="button" className="button" disabled={save.isPending} onClick={() => save.mutate()}>
          Save as a case
        </button>
      )}
      <button
        type="button"
        className="button"
        aria-pressed={judged === "right"}
        onClick={() => judge.mutate({ action: judged === "right" ? "reopen" : "accept" })}
      >
        Right
      </button>
      <button
        type="button"
        className="button"
        aria-pressed={judged === "wrong"}
        onClick={() => judge.mutate(judged === "wrong" ? { action: "reopen" } : { action: "reject", reason: "Wrong" })}
      >
        Wrong
      </button>
    </li>
  );
}
