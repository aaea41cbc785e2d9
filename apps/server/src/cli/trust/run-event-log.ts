import { readFile, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { codeOf, InputError } from "@pilecheck/core";
import { decodeBytes } from "@pilecheck/core/text/encoding";
import { plural } from "@pilecheck/core/text/wording";
import { exportEvents } from "../../event-log/export.ts";
import { importEvents } from "../../event-log/import.ts";
import { readEventLog } from "../../event-log/read.ts";
import { tellDashboard, withDesk } from "../desk.ts";
import { say } from "../output.ts";

const MAX_FAULTS_LISTED = 10;
const INCOMPLETE = 1;

export function runExport(out: string | undefined): Promise<void> {
  return withDesk(false, async (desk) => {
    const { text, events } = exportEvents(desk);
    if (out === undefined) return void process.stdout.write(text);
    await writeFile(out, text, { mode: 0o600 }).catch((error: unknown) => {
      throw new InputError(`Cannot write ${out} (${codeOf(error)}). Name a file in a folder that you can write to.`);
    });
    say(`Wrote ${plural(events, "event")} to ${out}`);
  });
}

export async function runImport(file: string): Promise<void> {
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error: unknown) => {
    throw new InputError(`Cannot read ${file} (${codeOf(error)}). Name a file that export wrote.`);
  });
  const log = readEventLog(decodeBytes(bytes).raw);
  await withDesk(true, async (desk) => {
    const { taken, known, lost, projects } = importEvents(desk, log);
    say(`Took ${taken} of ${plural(log.total, "event")}.`);
    if (known > 0) say(`Here already, or overtaken by what is here: ${known}`);
    if (lost > 0) say(`Damaged or missing: ${lost}`);
    for (const { line, why } of log.unreadable.slice(0, MAX_FAULTS_LISTED)) say(`Line ${line} was left out: ${why}`);
    if (lost + log.unreadable.length > 0) process.exitCode = INCOMPLETE;
    for (const path of projects) await tellDashboard(desk, path);
  });
}
