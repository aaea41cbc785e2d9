import "./names.css";
import type { ReactNode } from "react";
import { useChoices, useClusters } from "../api/projects.ts";
import { ChoiceList } from "../settings/choice-list.tsx";
import { useProject } from "../shell/current-project.ts";
import { formatCount } from "../text/format.ts";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { ClusterCard } from "./cluster-card.tsx";

export function NamesPage(): ReactNode {
  const { id } = useProject();
  const clusters = useClusters(id);
  const choices = useChoices(id).data?.filter(({ setting }) => setting !== "include") ?? [];
  return (
    <Page title="Names" lead="One thing under several spellings. An agent that searches for one will miss the others.">
      <Loaded query={clusters}>
        {({ items, total }) => (
          <>
            {items.map((cluster) => (
              <ClusterCard key={cluster.findingId} cluster={cluster} choices={choices} />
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
      {choices.length > 0 && (
        <Card title="Your choices">
          <ChoiceList choices={choices} verb="Undo" />
        </Card>
      )}
    </Page>
  );
}
