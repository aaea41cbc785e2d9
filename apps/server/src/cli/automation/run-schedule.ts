import { InputError } from "@pilecheck/core/errors";
import { loadTimetable } from "../../schedule/due.ts";
import { filesOf, type Installation, installUnits, stateOfUnits, uninstallUnits } from "../../schedule/install.ts";
import { keysFile } from "../../schedule/keys.ts";
import { launchOf } from "../../schedule/launch.ts";
import { MANAGERS, SYSTEM_MANAGER } from "../../schedule/managers.ts";
import { timetableOf } from "../../schedule/slots.ts";
import { cronLine } from "../../schedule/units.ts";
import { getCheckup } from "../../services/checkup.ts";
import type { ScheduleFlags } from "../commands/automation.ts";
import { commandHint } from "../hints.ts";
import { say } from "../output.ts";
import { withContext } from "./context.ts";
import { sayJobs } from "./print-jobs.ts";

function cronHint(): string {
  return `For a cron line instead: ${commandHint("schedule install --print --for cron")}`;
}

function install(installation: Installation): void {
  const fault = installUnits(installation);
  say(...filesOf(installation).map(([file]) => `Wrote ${file}`));
  if (fault) throw new InputError(`The units are written, but could not be loaded: ${fault}. ${cronHint()}`);
  say(
    "The schedule is on, and the dashboard starts at login.",
    `Units do not see your shell's variables. Put keys in ${keysFile(installation.env)}`,
  );
}

function uninstall(installation: Installation): void {
  const lines = uninstallUnits(installation).map((file) => `Removed ${file}`);
  say(...(lines.length > 0 ? lines : ["No schedule is installed."]));
}

async function status(installation: Installation): Promise<void> {
  const again = commandHint("schedule install");
  const folder = installation.manager.folder(installation.env);
  const sentences = {
    absent: `Not installed, so the tiers run only while the dashboard does. To install: ${again}`,
    outdated: `Installed in ${folder}, but for other times or paths. To renew: ${again}`,
    unloaded: `Installed in ${folder}, but not loaded. To load: ${again}`,
    loaded: `Installed in ${folder}, and loaded.`,
  };
  say(sentences[stateOfUnits(installation)], "");
  await withContext(installation.env, async (context) => sayJobs(await getCheckup(context)));
}

export async function runSchedule(action: string, flags: ScheduleFlags): Promise<void> {
  const { env } = process;
  const launch = launchOf(env);
  const system = flags.for ?? SYSTEM_MANAGER ?? "cron";
  if (flags.print && action === "uninstall") throw new InputError("--print belongs to install. Leave it out.");
  if (system === "cron") {
    if (!flags.print) throw new InputError(`Units are installed for systemd and launchd only. ${cronHint()}`);
    return void process.stdout.write(`${cronLine(launch)}\n`);
  }
  // Broken settings must not stand in the way of removing the units.
  const timetable = action === "uninstall" ? timetableOf() : await loadTimetable(env);
  const manager = MANAGERS[system];
  const installation = { manager, env, units: manager.units(launch, Object.values(timetable).flat()) };
  if (flags.print) {
    for (const [file, text] of filesOf(installation)) process.stdout.write(`# ${file}\n${text}\n`);
    process.stdout.write(`# Or, in a crontab:\n# ${cronLine(launch)}\n`);
  } else if (action === "install") install(installation);
  else if (action === "uninstall") uninstall(installation);
  else await status(installation);
}
