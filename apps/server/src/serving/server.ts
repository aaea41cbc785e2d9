import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@pilecheck/core/errors";
import { ensureDatabaseFile, ensureDataFolder } from "../data-folder.ts";
import { openDatabase } from "../db/open.ts";
import { selectProjects } from "../db/projects.ts";
import { buildApp } from "../http/app.ts";
import type { WorkerAuditor } from "../jobs/auditor.ts";
import { createChanges } from "../jobs/changes.ts";
import { createQueue } from "../jobs/queue.ts";
import { announceSnoozeEnds } from "../jobs/snooze-alarm.ts";
import { watchPiles } from "../jobs/watch-piles.ts";
import { startScheduler } from "../schedule/scheduler.ts";
import { startBackfill } from "../services/backfill.ts";
import { type Context, newId } from "../services/context.ts";
import { superviseDeepAudits } from "../services/deep-audits.ts";
import { failInterruptedRuns } from "../services/runs.ts";
import { type Address, findLiveAddress, publishAddress, withdrawAddress } from "./address.ts";
import { listen, type PortWish } from "./listen.ts";
import { type Lock, tryLock } from "./lock.ts";
import { ensureToken } from "./token.ts";

export interface ServerOptions {
  env: NodeJS.ProcessEnv;
  port: PortWish;
  auditor: WorkerAuditor;
  migrationsFolder: string;
  pageFolder: string;
  onError(error: unknown): void;
}

export interface Server extends Address {
  token: string;
  /** Only when this process is the server. */
  stop?: () => Promise<void>;
}

const PATIENCE_MS = 15_000;

/** Finds the one server of the data folder, or becomes it. */
export async function findOrStartServer(options: ServerOptions): Promise<Server> {
  const folder = ensureDataFolder(options.env);
  const deadline = Date.now() + PATIENCE_MS;
  // The lock's holder may be just starting or just stopping, so neither answer is final.
  while (Date.now() < deadline) {
    const lock = tryLock(folder);
    if (lock) return startServer(folder, lock, options);
    const address = await findLiveAddress(folder);
    if (address) return { ...address, token: ensureToken(options.env) };
    await sleep(50 + Math.random() * 100);
  }
  throw new InputError(
    `Another pilecheck is using ${folder} but does not answer. Stop it, or set PILECHECK_HOME to another folder.`,
  );
}

async function startServer(folder: string, lock: Lock, options: ServerOptions): Promise<Server> {
  const { env, auditor, pageFolder, onError } = options;
  const undo: (() => unknown)[] = [lock.release];
  async function stop(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }
  try {
    const token = ensureToken(env);
    const file = ensureDatabaseFile(env);
    const { db, close } = openDatabase(file, options.migrationsFolder);
    const queue = createQueue(onError);
    undo.push(close, queue.idle, auditor.close, queue.close);
    const { audit, offload } = auditor;
    const context: Context = {
      db,
      env,
      now: () => new Date(),
      audit,
      queue,
      changes: createChanges(),
      backfills: new Map(),
      offload: offload && ((task) => offload({ task, databaseFile: file })),
    };
    failInterruptedRuns(context);
    const scheduler = startScheduler(context, onError);
    undo.push(scheduler.stop);
    undo.push(
      watchPiles(context, onError, scheduler.pileChanged),
      announceSnoozeEnds(context),
      superviseDeepAudits(context),
    );
    for (const project of selectProjects(db)) startBackfill(context, project);
    const instance = newId();
    const app = await buildApp(context, { token, instance, pageFolder, onError });
    undo.push(
      () => app.close(),
      () => withdrawAddress(folder),
    );
    const address = { port: await listen(app, options.port), pid: process.pid, instance };
    await publishAddress(folder, address);
    return { ...address, token, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
