import type { Checkup } from "../../http/api.ts";
import { localTime } from "../../schedule/slots.ts";
import { commandHint } from "../hints.ts";
import { sayTable } from "../output.ts";

export function sayJobs({ jobs }: Checkup): void {
  const rows = jobs.flatMap(({ name, when, last, next, overdueSince }) => [
    [
      name,
      when,
      last ? `last ${localTime(last.startedAt)}, ${last.status}` : "never run",
      next ? `next ${localTime(next)}` : "",
    ],
    ...(overdueSince
      ? [["", `Overdue since ${localTime(overdueSince)}. To catch up: ${commandHint("run --due")}`]]
      : []),
    ...(last?.error ? [["", last.error]] : []),
  ]);
  sayTable("Schedule", rows);
}
