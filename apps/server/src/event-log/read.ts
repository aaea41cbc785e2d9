import { InputError } from "@pilecheck/core/errors";
import { jsonIn } from "@pilecheck/core/model/reply";
import { header, isEvent, type Line, line, VERSION } from "./format.ts";

export interface EventLog {
  lines: Line[];
  /** How many events the file should hold. A file that was cut short holds fewer. */
  total: number;
  unreadable: { line: number; why: string }[];
}

export function readEventLog(text: string): EventLog {
  const [first = "", ...rest] = text.replace(/^\uFEFF/, "").split("\n");
  const head = header.safeParse(jsonIn(first)).data;
  if (!head) throw new InputError("This is not an export of pilecheck. Give a file that `pilecheck export` wrote.");
  if (head.version !== VERSION) {
    throw new InputError(
      `This export has version ${head.version}, and this pilecheck reads version ${VERSION}. Update pilecheck.`,
    );
  }
  const lines: Line[] = [];
  const unreadable: EventLog["unreadable"] = [];
  for (const [at, one] of rest.entries()) {
    if (one.trim() === "") continue;
    const value = jsonIn(one);
    const { data, error } = line.safeParse(value);
    const [issue] = error?.issues ?? [];
    const why = value === undefined ? "it is not JSON" : `${issue?.path.join(".")}: ${issue?.message}`;
    if (data) lines.push(data);
    else unreadable.push({ line: at + 2, why });
  }
  return { lines, total: Math.max(head.events, lines.filter(isEvent).length), unreadable };
}
