import { selectNextSnoozeEnd } from "../db/finding-reads.ts";
import type { Context } from "../services/context.ts";

/** A timer stands still while the machine sleeps, so a long wait is cut up. */
const MAX_WAIT_MS = 60_000;

/** A snooze ends with no write, so this announces it. Returns the way to stop. */
export function announceSnoozeEnds({ db, now, changes }: Context): () => void {
  let timer: NodeJS.Timeout | undefined;

  function arm(): void {
    clearTimeout(timer);
    const end = selectNextSnoozeEnd(db, now());
    if (!end) return;
    const ring = (): void => (now() >= end ? changes.emit({ type: "findings" }) : arm());
    timer = setTimeout(ring, Math.min(end.getTime() - now().getTime(), MAX_WAIT_MS)).unref();
  }

  const stopListening = changes.listen(({ type }) => type !== "trend" && arm());
  arm();
  return () => {
    stopListening();
    clearTimeout(timer);
  };
}
