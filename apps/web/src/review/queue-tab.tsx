import "./queue.css";
import type { Queue } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { MAX_LIMIT } from "../api/client.ts";
import { usePost } from "../api/requests.ts";
import { useProject } from "../shell/current-project.ts";
import { Card } from "../ui/card.tsx";
import { Fault } from "../ui/fault.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { QueueCard } from "./queue-card.tsx";
import { QUEUE_PAGE, useQueue } from "./queue-queries.ts";

/** Each open item costs two audits. */
const OPEN_AT_FIRST = 3;

function Items({ queue: { items, total }, onMore }: { queue: Queue; onMore(limit: number): void }): ReactNode {
  return (
    <div className="rows">
      {items.map((item, at) => (
        <QueueCard key={item.id} item={item} startsOpen={at < OPEN_AT_FIRST} />
      ))}
      {items.length < Math.min(total, MAX_LIMIT) && (
        <div className="change change-actions">
          <button type="button" className="button" onClick={() => onMore(items.length + QUEUE_PAGE)}>
            Show older
          </button>
        </div>
      )}
    </div>
  );
}

function Watch({ isWatched }: { isWatched: boolean }): ReactNode {
  const watch = usePost<object>(`/ui/projects/${useProject().id}/watch`);
  return (
    <Card title="Integrity">
      <div className="change">
        <header>
          <div>
            {isWatched
              ? "A change to the instruction files, skills or hook settings waits here, unless it is pilecheck's edit or your own commit."
              : "Approve the instruction files, skills and hook settings as they are now, and a later change by anyone else waits here with its diff."}
          </div>
          <button
            type="button"
            className="button"
            disabled={watch.isPending}
            onClick={() => watch.mutate({ watched: !isWatched })}
          >
            <Icon name="lock" /> {isWatched ? "Stop watching" : "Approve and watch"}
          </button>
        </header>
        <Fault error={watch.error} />
      </div>
    </Card>
  );
}

export function QueueTab(): ReactNode {
  const { id } = useProject();
  const [limit, setLimit] = useState(QUEUE_PAGE);
  const [decidedLimit, setDecidedLimit] = useState(QUEUE_PAGE);
  const { data: decided } = useQueue(id, { decided: true, limit: decidedLimit });
  return (
    <Loaded query={useQueue(id, { limit })}>
      {(waiting) => (
        <>
          {waiting.total === 0 ? (
            <Notice icon="inbox" title="Nothing waits for you">
              <Prose text="Notes that agents propose through `pilecheck mcp` wait here, and so does what you bring in with `pilecheck intake`." />
            </Notice>
          ) : (
            <Card title="Waiting">
              <Items queue={waiting} onMore={setLimit} />
            </Card>
          )}
          <Watch isWatched={waiting.isWatched} />
          {decided && decided.total > 0 && (
            <Card title="Decided">
              <Items queue={decided} onMore={setDecidedLimit} />
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
