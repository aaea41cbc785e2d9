import { isAbsolute, join } from "node:path";
import { homeFolder } from "../data-folder.ts";
import type { Launch } from "./launch.ts";
import type { Moment } from "./slots.ts";
import { LAUNCHD, launchdUnits, SYSTEMD, systemdUnits, type Units } from "./units.ts";

/** A service manager of the system. Commands are lists of words. */
export interface Manager {
  folder(env: NodeJS.ProcessEnv): string;
  units(launch: Launch, moments: Moment[]): Units;
  load(folder: string): string[][];
  /** These fail where nothing is loaded, which is as good. */
  unload: string[][];
  /** Succeeds while the timer is loaded. */
  probe: string[];
}

const systemctl = (...words: string[]): string[] => ["systemctl", "--user", ...words];
const domain = `gui/${process.getuid?.()}`;
const labels = Object.values(LAUNCHD);

export const MANAGERS = {
  systemd: {
    folder: ({ XDG_CONFIG_HOME: config = "", ...env }) =>
      join(isAbsolute(config) ? config : join(homeFolder(env), ".config"), "systemd", "user"),
    units: systemdUnits,
    load: () => [systemctl("daemon-reload"), systemctl("enable", "--now", SYSTEMD.timer, SYSTEMD.dashboard)],
    unload: [
      systemctl("disable", "--now", SYSTEMD.timer, SYSTEMD.dashboard),
      systemctl("clean", "--what=state", SYSTEMD.timer),
    ],
    probe: systemctl("is-active", SYSTEMD.timer),
  },
  launchd: {
    folder: (env) => join(homeFolder(env), "Library", "LaunchAgents"),
    units: launchdUnits,
    load: (folder) => labels.map((label) => ["launchctl", "bootstrap", domain, join(folder, `${label}.plist`)]),
    unload: labels.map((label) => ["launchctl", "bootout", `${domain}/${label}`]),
    probe: ["launchctl", "print", `${domain}/${LAUNCHD.run}`],
  },
} satisfies Record<string, Manager>;

export type ManagerName = keyof typeof MANAGERS;

export const SYSTEM_MANAGER = ({ linux: "systemd", darwin: "launchd" } as Record<string, ManagerName>)[
  process.platform
];
