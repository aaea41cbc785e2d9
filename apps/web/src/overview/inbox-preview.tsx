import type { ReactNode } from "react";
import { Link } from "react-router";
import { useFirstFindings } from "../api/findings.ts";
import { type Filters, findingsPath, toQuery } from "../findings/filters.ts";
import { FindingRow } from "../findings/finding-row.tsx";
import { VIEWS } from "../findings/views.ts";
import { useOptionalProject } from "../shell/current-project.ts";
import { plural } from "../text/format.ts";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";

const INBOX: Filters = { view: "inbox" };

/** The top of the project's inbox or, outside a project, of the one across them all. */
export function InboxPreview({ shown = 5 }: { shown?: number }): ReactNode {
  const project = useOptionalProject();
  const inbox = useFirstFindings(project?.id, toQuery(INBOX), shown);
  const total = inbox.data?.total ?? 0;
  const triage = total > 0 && (
    <Link className="link" to={findingsPath(project, INBOX)}>
      Triage {plural(total, "finding")}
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
                <li key={finding.id}>
                  <FindingRow finding={finding} to={findingsPath(project, INBOX, finding.id)} />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
