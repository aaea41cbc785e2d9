import "./names.css";
import type { ReactNode } from "react";
import { useClusters } from "../api/projects.ts";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { ClusterCard } from "./cluster-card.tsx";

export function NamesPage(): ReactNode {
  const clusters = useClusters(useProject().id);
  return (
    <Page title="Names" lead="One thing under several spellings. An agent that searches for one will miss the others.">
      <Loaded query={clusters}>
        {({ items, total }) => (
          <>
            {items.map((cluster) => (
              <ClusterCard key={cluster.findingId} cluster={cluster} />
            ))}
            {items.length < total && (
              <p className="faint">{formatCount(total - items.length)} more are listed under Findings.</p>
            )}
            {total === 0 && (
              <Notice icon="tag" title="No name clusters">
                The last audit found no name that the pile spells in more than one way.
              </Notice>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
