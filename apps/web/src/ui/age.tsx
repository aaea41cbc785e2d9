import { type ReactNode, useEffect, useState } from "react";
import { formatAge, formatMoment } from "../text/format.ts";

const TICK_MS = 30_000;

export function Age({ time }: { time: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <time dateTime={time} title={formatMoment(time)}>
      {formatAge(time, now)}
    </time>
  );
}
