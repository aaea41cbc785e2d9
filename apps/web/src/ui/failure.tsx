import type { ReactNode } from "react";
import { ServerStoppedError } from "../api/client.ts";
import { Notice } from "./notice.tsx";
import { Prose } from "./prose.tsx";

export const HOW_TO_RESTART = "Start it again with `pilecheck`, or with `npm start` in a clone.";

export function Failure({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  const isStopped = error instanceof ServerStoppedError;
  return (
    <Notice
      icon="alert"
      tone="red"
      title={isStopped ? "The server has stopped" : "This could not be loaded"}
      action={
        <button type="button" className="button" onClick={() => onRetry()}>
          Try again
        </button>
      }
    >
      <Prose text={isStopped ? HOW_TO_RESTART : error.message} />
    </Notice>
  );
}
