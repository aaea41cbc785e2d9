import { join } from "node:path";
import { shellWord } from "../cli/hints.ts";
import { escapeMarkup } from "../delivery/channel.ts";
import type { Launch } from "./launch.ts";
import { clockOf, type Moment, twoDigits, WEEKDAYS } from "./slots.ts";

/** File names and their texts. */
export type Units = Record<string, string>;

// The timer only wakes pilecheck, which knows what is due. So it and the dashboard never run a slot twice.
const DUE = ["run", "--due"];
const DASHBOARD = ["serve", "--no-open"];

export const SYSTEMD = {
  timer: "pilecheck-run.timer",
  run: "pilecheck-run.service",
  dashboard: "pilecheck-dashboard.service",
};
export const LAUNCHD = { run: "pilecheck.run", dashboard: "pilecheck.dashboard" };

function variablesOf({ dataFolder, path }: Launch): Record<string, string> {
  return { PILECHECK_HOME: dataFolder, PATH: path };
}

function withoutSpecifiers(text: string): string {
  return text.replaceAll("%", "%%");
}

function unitWord(text: string): string {
  return withoutSpecifiers(JSON.stringify(text));
}

function serviceLines(launch: Launch, args: string[]): string[] {
  const [program = "", ...words] = [...launch.words, ...args].map(unitWord);
  return [
    "[Service]",
    `ExecStart=${[program, ...words.map((word) => word.split("$").join("$$"))].join(" ")}`,
    // A start in the home folder would register it as a project.
    `WorkingDirectory=${withoutSpecifiers(launch.dataFolder)}`,
    ...Object.entries(variablesOf(launch)).map((pair) => `Environment=${unitWord(pair.join("="))}`),
  ];
}

function onCalendar(moment: Moment): string {
  const weekday = moment.weekday === undefined ? "" : `${WEEKDAYS[moment.weekday]} `;
  return `OnCalendar=${weekday}*-*-${moment.day ? twoDigits(moment.day) : "*"} ${clockOf(moment)}:00`;
}

function unitOf(description: string, lines: string[]): string {
  return `${["[Unit]", `Description=${description}`, "", ...lines].join("\n")}\n`;
}

export function systemdUnits(launch: Launch, moments: Moment[]): Units {
  return {
    [SYSTEMD.run]: unitOf("pilecheck: the audits and the digest that are due", [
      ...serviceLines(launch, DUE),
      "Type=oneshot",
      "Nice=10",
    ]),
    [SYSTEMD.timer]: unitOf("pilecheck's schedule", [
      ...["[Timer]", ...moments.map(onCalendar), "OnStartupSec=2min", "Persistent=true"],
      ...["", "[Install]", "WantedBy=timers.target"],
    ]),
    [SYSTEMD.dashboard]: unitOf("pilecheck's dashboard", [
      ...serviceLines(launch, DASHBOARD),
      // It prints its link, which holds the token.
      ...["StandardOutput=null", "StandardError=journal", "Restart=on-failure", "RestartSec=60"],
      ...["", "[Install]", "WantedBy=default.target"],
    ]),
  };
}

type Value = string | number | boolean | undefined | Value[] | { [key: string]: Value };

function plistLines(value: Value): string[] {
  const within = (tag: string, lines: string[]): string[] => [
    `<${tag}>`,
    ...lines.map((line) => `  ${line}`),
    `</${tag}>`,
  ];
  if (typeof value === "string") return [`<string>${escapeMarkup(value)}</string>`];
  if (typeof value === "number") return [`<integer>${value}</integer>`];
  if (typeof value !== "object") return [`<${value}/>`];
  if (Array.isArray(value)) return within("array", value.flatMap(plistLines));
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return within(
    "dict",
    entries.flatMap(([key, each]) => [`<key>${key}</key>`, ...plistLines(each)]),
  );
}

function agentOf(launch: Launch, label: string, args: string[], rest: Record<string, Value>): Units {
  const agent = {
    Label: label,
    ProgramArguments: [...launch.words, ...args],
    WorkingDirectory: launch.dataFolder,
    EnvironmentVariables: variablesOf(launch),
    StandardErrorPath: join(launch.dataFolder, `${label}.log`),
    RunAtLoad: true,
    ...rest,
  };
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    ...['<plist version="1.0">', ...plistLines(agent), "</plist>"],
  ];
  return { [`${label}.plist`]: `${lines.join("\n")}\n` };
}

export function launchdUnits(launch: Launch, moments: Moment[]): Units {
  const times = moments.map(({ minute, hour, day, weekday }) => ({
    Minute: minute,
    Hour: hour,
    Day: day,
    Weekday: weekday,
  }));
  return {
    ...agentOf(launch, LAUNCHD.run, DUE, { StartCalendarInterval: times.length > 0 ? times : undefined }),
    ...agentOf(launch, LAUNCHD.dashboard, DASHBOARD, { KeepAlive: { SuccessfulExit: false }, ThrottleInterval: 60 }),
  };
}

/** Cron makes up for nothing that it missed, so it asks often. */
export function cronLine(launch: Launch): string {
  const variables = Object.entries(variablesOf(launch)).map(([name, value]) => `${name}=${shellWord(value)}`);
  const command = [...variables, ...[...launch.words, ...DUE].map(shellWord)].join(" ");
  return `*/15 * * * * ${command.replaceAll("%", "\\%")} >/dev/null`;
}
