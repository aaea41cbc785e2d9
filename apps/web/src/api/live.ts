import type { Change } from "@pilecheck/server/api";
import { type QueryClient, type QueryKey, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { request } from "./client.ts";

const RETRY_MS = 2000;
/** A backfill reports each week, which is more often than a chart is worth drawing. */
const PAUSE_MS = 250;

const PROJECTS = ["projects"];
const RESULTS = ["results"];

const OUTDATED_BY: Record<Change["type"], QueryKey[]> = {
  projects: [PROJECTS, RESULTS],
  "run-started": [PROJECTS],
  "run-ended": [PROJECTS, RESULTS],
  findings: [PROJECTS, RESULTS],
  trend: [
    ["results", "trend"],
    ["results", "finding"],
  ],
};

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Reloads what is shown. A first load that is under way may hold the old state, so it begins again. */
export async function reload(queries: QueryClient, keys: QueryKey[] = [PROJECTS, RESULTS]): Promise<void> {
  await Promise.all(keys.map((queryKey) => queries.cancelQueries({ queryKey })));
  await Promise.all(keys.map((queryKey) => queries.invalidateQueries({ queryKey })));
}

/** Changes that come during a reload are gathered into the next one. */
function createReloader(queries: QueryClient): (keys: QueryKey[]) => Promise<void> {
  const outdated = new Set<QueryKey>();
  let isBusy = false;
  return async (keys) => {
    for (const key of keys) outdated.add(key);
    if (isBusy) return;
    for (isBusy = true; outdated.size > 0; await pause(PAUSE_MS)) {
      const batch = [...outdated];
      outdated.clear();
      await reload(queries, batch);
    }
    isBusy = false;
  };
}

/** By `fetch`, since an EventSource cannot send the token. */
async function readChanges(signal: AbortSignal, outdate: (keys: QueryKey[]) => void): Promise<void> {
  const { body } = await request("/events", { signal });
  // Whatever happened while nobody listened.
  outdate([PROJECTS, RESULTS]);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const events = (rest + chunk.value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events.filter((text) => text.startsWith("data: "))) {
      const { type }: Change = JSON.parse(event.slice("data: ".length));
      outdate(OUTDATED_BY[type] ?? [PROJECTS, RESULTS]);
    }
  }
}

/** Keeps the page up to date, and notices when the server goes or returns. */
export function useLiveUpdates(isAllowed: boolean): void {
  const queries = useQueryClient();
  useEffect(() => {
    if (!isAllowed) return;
    const outdate = createReloader(queries);
    let connection = new AbortController();

    async function follow(signal: AbortSignal): Promise<void> {
      while (!signal.aborted) {
        await readChanges(signal, outdate).catch(() => undefined);
        // This request fails too if the server is gone, which is what the page then says.
        if (!signal.aborted) await queries.refetchQueries({ queryKey: PROJECTS });
        await pause(RETRY_MS);
      }
    }

    // A browser allows six connections to a server, so a tab in the background gives up its own.
    function followIfVisible(): void {
      connection.abort();
      connection = new AbortController();
      if (!document.hidden) void follow(connection.signal);
    }

    followIfVisible();
    document.addEventListener("visibilitychange", followIfVisible);
    return () => {
      document.removeEventListener("visibilitychange", followIfVisible);
      connection.abort();
    };
  }, [queries, isAllowed]);
}
