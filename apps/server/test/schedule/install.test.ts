import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import plist from "plist";
import { expect, test } from "vitest";
import { installUnits, stateOfUnits, uninstallUnits } from "../../src/schedule/install.ts";
import { keysFile, withKeys } from "../../src/schedule/keys.ts";
import { MANAGERS } from "../../src/schedule/managers.ts";
import { timetableOf } from "../../src/schedule/slots.ts";
import { cronLine, launchdUnits, systemdUnits } from "../../src/schedule/units.ts";
import { createScratch } from "../support/scratch.ts";

const LAUNCH = { words: ["/opt/node", "/my <tools> & $5/100%/cli.js"], dataFolder: "/my data", path: "/usr/bin" };
const MOMENTS = Object.values(timetableOf()).flat();

test("a plist parser reads the launchd agents back, odd paths included", () => {
  const [run, dashboard] = Object.values(launchdUnits(LAUNCH, MOMENTS)).map((text) => plist.parse(text));
  expect(run).toMatchObject({
    ProgramArguments: [...LAUNCH.words, "run", "--due"],
    EnvironmentVariables: { PILECHECK_HOME: "/my data" },
    RunAtLoad: true,
  });
  expect(run.StartCalendarInterval).toEqual([
    { Hour: 3, Minute: 0 },
    { Hour: 21, Minute: 0, Weekday: 6 },
    { Hour: 22, Minute: 0, Day: 1 },
    { Hour: 8, Minute: 0 },
    { Hour: 18, Minute: 0 },
  ]);
  expect(dashboard).toMatchObject({ ProgramArguments: [...LAUNCH.words, "serve", "--no-open"], RunAtLoad: true });
});

test("systemd and cron get odd paths in their own escapes", () => {
  const text = Object.values(systemdUnits(LAUNCH, MOMENTS)).join("");
  expect(text).toContain('ExecStart="/opt/node" "/my <tools> & $$5/100%%/cli.js" "run" "--due"\n');
  expect(text).toContain("OnCalendar=Sat *-*-* 21:00:00\nOnCalendar=*-*-01 22:00:00\n");
  expect(cronLine(LAUNCH)).toContain("'/my data' PATH=/usr/bin /opt/node '/my <tools> & $5/100\\%/cli.js' run --due");
});

/** The PATH holds nothing but a stand-in for the manager's program. */
function installationOf(name, program, script = "") {
  const { env, folder, root } = createScratch();
  const bin = folder("bin", { [program]: `#!/bin/sh\necho "$*" >> '${root}/calls'\n${script}\n` });
  chmodSync(join(bin, program), 0o755);
  const manager = MANAGERS[name];
  const installation = { manager, env: { ...env, PATH: bin }, units: manager.units(LAUNCH, MOMENTS) };
  return { installation, calls: () => readFileSync(join(root, "calls"), "utf8") };
}

test.each([
  ["systemd", "systemctl", /enable --now pilecheck-run.timer pilecheck-dashboard.service\n.*disable --now/s],
  ["launchd", "launchctl", /bootstrap .*run.plist\nbootstrap .*dashboard.plist\n.*bootout/s],
])("%s units are installed, told from outdated ones, and removed", (name, program, expected) => {
  const { installation, calls } = installationOf(name, program);
  const { manager, env } = installation;
  const stateWith = (launch, moments) => stateOfUnits({ ...installation, units: manager.units(launch, moments) });
  expect([stateOfUnits(installation), installUnits(installation)]).toEqual(["absent", undefined]);
  expect([stateWith({ ...LAUNCH, path: "/bin" }, MOMENTS), stateWith(LAUNCH, [])]).toEqual(["loaded", "outdated"]);
  expect(statSync(keysFile(env)).mode & 0o777).toBe(0o600);
  uninstallUnits(installation);
  expect([readdirSync(manager.folder(env)), calls()]).toEqual([[], expect.stringMatching(expected)]);
});

test("a manager that refuses is quoted", () => {
  const { installation } = installationOf("systemd", "systemctl", "echo 'No bus' >&2; exit 1");
  expect([installUnits(installation), stateOfUnits(installation)]).toEqual(["No bus", "unloaded"]);
});

test.each(["utf8", "utf16le"])("keys are read from %s with a byte order mark and CRLF", (encoding) => {
  const { env, folder } = createScratch();
  folder("data");
  writeFileSync(keysFile(env), Buffer.from("\ufeffA=1\r\nB=2\r\n", encoding), { mode: 0o600 });
  expect(withKeys(env)).toEqual({ ...env, A: "1", B: "2" });
});

test("keys fill in for unset variables, from a file that only its owner can open", () => {
  const { env, folder } = createScratch();
  folder("data");
  writeFileSync(keysFile(env), "A=file\nB='two words'\nPILECHECK_TOKEN=x\n", { mode: 0o600 });
  expect(withKeys({ ...env, A: "shell" })).toEqual({ ...env, A: "shell", B: "two words" });
  chmodSync(keysFile(env), 0o644);
  expect(() => withKeys(env)).toThrow(/chmod 600/);
});
