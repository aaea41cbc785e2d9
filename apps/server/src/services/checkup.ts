import { existsSync } from "node:fs";
import { InputError } from "@pilecheck/core";
import { unique } from "@pilecheck/core/collections";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import { databasePath, dataFolder, userConfigPath } from "../data-folder.ts";
import { selectJobRuns } from "../db/job-runs.ts";
import { selectSettled, selectWaiting } from "../db/outbox.ts";
import { CHANNEL_NAMES, type Channel } from "../delivery/channel.ts";
import { loadChannels } from "../delivery/channels.ts";
import type { Checkup } from "../http/api.ts";
import { listProviders } from "../providers/roster.ts";
import { loadTimetable, overdueSince } from "../schedule/due.ts";
import { keysFile, readKeys } from "../schedule/keys.ts";
import { describeMoment, nextSlot, type Timetable, timetableOf } from "../schedule/slots.ts";
import { JOBS } from "../schedule/tiers.ts";
import type { Context } from "./context.ts";

function jobsOf(context: Context, timetable: Timetable): Checkup["jobs"] {
  return JOBS.map((name) => {
    const [last] = selectJobRuns(context.db, name, 1);
    return {
      name,
      when: name === "event" ? "after a commit or an edit" : timetable[name].map(describeMoment).join(", ") || "off",
      last: last ? { startedAt: last.startedAt, status: last.status, error: last.error } : null,
      next: nextSlot(timetable[name], context.now())?.at.toISOString() ?? null,
      overdueSince: overdueSince(context, timetable, name)?.toISOString() ?? null,
    };
  });
}

function outboxOf({ db }: Context, channels: Channel[]): Checkup["outbox"] {
  return CHANNEL_NAMES.flatMap((name) => {
    const channel = channels.find((one) => one.name === name);
    const [waiting, settled] = [selectWaiting(db, name), selectSettled(db, name)];
    if (!channel && waiting.length === 0) return [];
    return {
      name,
      waiting: waiting.length,
      refused: settled.filter(({ status }) => status === "refused").length,
      lastSent: settled.find(({ status }) => status === "sent")?.triedAt ?? null,
      retryAt: waiting[0]?.retryAt ?? null,
      fault: channel ? (channel.fault ?? (waiting[0] ?? settled[0])?.error ?? null) : "It is no longer set up.",
    };
  });
}

function placesOf(env: NodeJS.ProcessEnv): Checkup["places"] {
  const places = {
    "Data folder": dataFolder(env),
    Database: databasePath(env),
    Configuration: userConfigPath(env),
    Keys: keysFile(env),
  };
  return Object.entries(places).map(([what, path]) => ({ what, path, exists: existsSync(path) }));
}

/** It contacts nothing, and still answers when the settings are broken. */
export async function getCheckup(context: Context): Promise<Checkup> {
  const { env } = context;
  const faults: string[] = [];
  async function tolerate<Value>(load: () => Promise<Value>, instead: Value): Promise<Value> {
    try {
      return await load();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
      return instead;
    }
  }
  const keys = await tolerate(async () => readKeys(env), {});
  const jobs = jobsOf(context, await tolerate(() => loadTimetable(env), timetableOf()));
  const outbox = outboxOf(context, await tolerate(() => loadChannels(env), []));
  const models = await tolerate(() => loadModelSettings(userConfigPath(env)), {});
  const providers = listProviders(models, { ...keys, ...env }).map(({ model: _, ...provider }) => provider);
  return { faults: unique(faults), jobs, outbox, providers, places: placesOf(env) };
}
