import { Argument, type Command, Option } from "commander";
import { TIERS, type Tier } from "../../schedule/tiers.ts";

export interface RunFlags {
  tier?: Tier;
  force?: true;
  due?: true;
  afterCommit?: true;
}

export interface ScheduleFlags {
  print?: true;
  for?: "systemd" | "launchd" | "cron";
}

export interface DigestFlags {
  peek?: true;
  send?: true;
}

export interface DoctorFlags {
  json?: true;
  test?: true;
}

export function registerRun(program: Command): void {
  program
    .command("run")
    .description("save a run for every registered project")
    .addOption(new Option("--tier <tier>", "how much to do").choices(TIERS))
    .option("--force", "run the tier even if it ran recently")
    .addOption(new Option("--due", "do all that the schedule has due, the digest too").conflicts(["tier", "force"]))
    .addOption(new Option("--after-commit").hideHelp().conflicts(["tier", "due"]))
    .action(async (flags: RunFlags) => (await import("../automation/run-tiers.ts")).runTiers(flags));
}

export function registerSchedule(program: Command): void {
  program
    .command("schedule")
    .description("have the system run the tiers, and start the dashboard at login")
    .addArgument(new Argument("[action]").choices(["install", "uninstall", "status"]).default("status"))
    .option("--print", "only show the units")
    .addOption(new Option("--for <system>", "(default: this system's)").choices(["systemd", "launchd", "cron"]))
    .action(async (action: string, flags: ScheduleFlags) =>
      (await import("../automation/run-schedule.ts")).runSchedule(action, flags),
    );
}

export function registerDigest(program: Command): void {
  program
    .command("digest")
    .description("print every red and yellow finding that is new since the last time")
    .option("--peek", "leave them new")
    .addOption(new Option("--send", "send each channel its digest now instead").conflicts("peek"))
    .action(async (flags: DigestFlags) => (await import("../automation/run-digest.ts")).runDigest(flags));
}

export function registerDoctor(program: Command): void {
  program
    .command("doctor")
    .description("show the schedule, the outbox, the providers and where the data lives")
    .option("--json", "print it as JSON")
    .addOption(new Option("--test", "call each provider and channel once; exit 1 if one fails").conflicts("json"))
    .action(async (flags: DoctorFlags) => (await import("../automation/run-doctor.ts")).runDoctor(flags));
}
