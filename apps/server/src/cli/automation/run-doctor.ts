import { dataFolder } from "../../data-folder.ts";
import type { Checkup, TrialBody } from "../../http/api.ts";
import { localTime } from "../../schedule/slots.ts";
import { getCheckup } from "../../services/checkup.ts";
import { runTrial } from "../../services/trials.ts";
import { findLiveAddress, originOf } from "../../serving/address.ts";
import type { DoctorFlags } from "../commands/automation.ts";
import { commandHint } from "../hints.ts";
import { say, sayJson, sayTable } from "../output.ts";
import { withContext } from "./context.ts";
import { sayJobs } from "./print-jobs.ts";

const TRIAL_FAILED = 1;

function channelRow({ name, waiting, refused, lastSent, retryAt, fault }: Checkup["outbox"][number]): string[] {
  const facts = [
    `${waiting} waiting`,
    refused > 0 && `${refused} refused`,
    lastSent && `last sent ${localTime(lastSent)}`,
    retryAt && `next try ${localTime(retryAt)}`,
  ];
  return [name, facts.filter(Boolean).join(", "), fault ?? ""];
}

async function tryAll(env: NodeJS.ProcessEnv, { providers, outbox }: Checkup): Promise<void> {
  const subjects = [
    ...providers.map(({ name }): TrialBody => ({ of: "provider", name })),
    ...outbox.map(({ name }): TrialBody => ({ of: "channel", name })),
  ];
  const rows = await Promise.all(
    subjects.map(async (subject) => {
      const { ok, detail } = await runTrial({ env }, subject).catch((error: Error) => ({
        ok: false,
        detail: error.message,
      }));
      if (!ok) process.exitCode = TRIAL_FAILED;
      return [subject.name, ok ? "ok" : "failed", detail];
    }),
  );
  sayTable("Tests", rows, "There is nothing to test.");
}

export function runDoctor(flags: DoctorFlags): Promise<void> {
  const { env } = process;
  return withContext(env, async (context) => {
    const checkup = await getCheckup(context);
    if (flags.json) return sayJson(checkup);
    const { faults, outbox, providers, places } = checkup;
    const address = await findLiveAddress(dataFolder(env));
    if (faults.length > 0)
      sayTable(
        "Faults",
        faults.map((fault) => [fault]),
      );
    say(
      address
        ? `The dashboard runs at ${originOf(address)} and keeps the schedule.`
        : `The dashboard is not running. To see whether the system keeps the schedule: ${commandHint("schedule status")}`,
      "",
    );
    sayJobs(checkup);
    sayTable("Outbox", outbox.map(channelRow), "No channel is set up.");
    sayTable(
      "Providers",
      providers.map(({ name, kind, fault }) => [name, kind, fault ?? ""]),
      "No model is set up.",
    );
    sayTable(
      "Places",
      places.map(({ what, path, exists }) => [what, exists ? path : `${path} (not there yet)`]),
    );
    if (flags.test) await tryAll(env, checkup);
  });
}
