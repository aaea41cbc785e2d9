import type { ReactNode } from "react";
import { Link } from "react-router";
import { useFindings } from "../api/findings.ts";
import { type Filters, findingsPath, toQuery } from "../findings/filters.ts";
import { FindingRow } from "../findings/finding-row.tsx";
import { VIEWS } from "../findings/views.ts";
import { useProject } from "../shell/current-project.ts";
import { plural } from "../text/format.ts";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";

const INBOX: Filters = { view: "inbox" };
const SHOWN = 5;

export function InboxPreview(): ReactNode {
  const project = useProject();
  const inbox = useFindings(project.id, toQuery(INBOX), SHOWN);
  const triage = project.counts.inbox > 0 && (
    <Link className="link" to={findingsPath(project, INBOX)}>
      Triage {plural(project.counts.inbox, "finding")}
    </Link>
  );

  return (
    <Card title="Worst first" aside={triage}>
      <Loaded query={inbox}>
        {({ items }) =>
          items.length === 0 ? (
            <Notice icon="check" tone="green" title={VIEWS.inbox.empty.title}>
              {VIEWS.inbox.empty.text}
            </Notice>
          ) : (
            <ul className="rows">
              {items.map((finding) => (
                <FindingRow key={finding.id} finding={finding} to={findingsPath(project, INBOX, finding.id)} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
