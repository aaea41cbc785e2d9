import { type ReactNode, useState } from "react";
import { useProject } from "../shell/current-project.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Pager } from "../ui/pager.tsx";
import { EditCard } from "./edit-card.tsx";
import { useEdits } from "./queries.ts";

const PAGE_SIZE = 25;

export function EditsTab(): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Loaded query={useEdits(useProject().id, { limit: PAGE_SIZE, offset })}>
      {({ items, total }) =>
        total === 0 ? (
          <Notice icon="undo" title="No edits yet">
            Accept a finding to see its fix. Every edit is listed here, and can be taken back.
          </Notice>
        ) : (
          <>
            <div className="card rows">
              {items.map((edit, at) => (
                <EditCard key={edit.id} edit={edit} isOpen={at === 0} />
              ))}
            </div>
            <Pager limit={PAGE_SIZE} offset={offset} total={total} labels={["Newer", "Older"]} onTurn={setOffset} />
          </>
        )
      }
    </Loaded>
  );
}
