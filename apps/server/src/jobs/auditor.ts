import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Snapshot } from "@pilecheck/core";
import type { LedgerEntry } from "@pilecheck/core/ledger/entry";
import { createGate, shutGate } from "./save-gate.ts";
import type { Task } from "./tasks.ts";

/** Plain data, so that it can enter a worker thread. */
export interface AuditRequest {
  dir: string;
  env: NodeJS.ProcessEnv;
  now?: Date;
  at?: string;
  userConfigPath?: string;
  ledger?: LedgerEntry[];
  firstSeen?: Map<string, string>;
  /** The replies that deep audits have remembered, and the tier of the last. */
  replay?: { replies: Map<string, string>; tier: string | undefined } | undefined;
}

/** A task that the worker saves by itself, through its own connection. */
export interface Errand {
  task: Task;
  databaseFile: string;
}

export interface AuditReply {
  snapshot?: Snapshot;
  error?: string;
}

export type Auditor = (request: AuditRequest) => Promise<Snapshot>;

export interface WorkerAuditor {
  /** One call at a time. */
  audit: Auditor;
  offload?(errand: Errand): Promise<void>;
  close(): Promise<void>;
}

/** Long enough to serve a row of projects with one warm thread, after which its memory is given back. */
const IDLE_MS = 5000;
const LIMIT_MINUTES = 10;

/** Audits in a worker thread, so that requests are answered meanwhile and a crash costs one run. */
export function createWorkerAuditor(script: URL): WorkerAuditor {
  let worker: Worker | undefined;
  let gate = createGate();
  let idleTimer: NodeJS.Timeout | undefined;
  let closed = false;

  async function retire(): Promise<void> {
    clearTimeout(idleTimer);
    const retired = worker;
    worker = undefined;
    if (!retired) return;
    await shutGate(gate, () => retired.threadId !== -1);
    await retired.terminate();
  }

  function hire(): Worker {
    gate = createGate();
    const hired = new Worker(script, { workerData: gate });
    // An error between two audits has nobody waiting for it, and must not end the server.
    return hired.on("error", () => {
      if (worker === hired) worker = undefined;
    });
  }

  async function send(request: AuditRequest | Errand): Promise<AuditReply> {
    if (closed) throw new Error("pilecheck stopped before this audit began.");
    clearTimeout(idleTimer);
    worker ??= hire();
    const reply = await ask(worker, request).catch(async (error: unknown) => {
      await retire();
      throw error;
    });
    idleTimer = setTimeout(retire, IDLE_MS).unref();
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply;
  }

  async function audit(request: AuditRequest): Promise<Snapshot> {
    const { snapshot } = await send(request);
    if (!snapshot) throw new Error("The audit gave no result.");
    return snapshot;
  }

  function close(): Promise<void> {
    closed = true;
    return retire();
  }

  return { audit, offload: async (errand) => void (await send(errand)), close };
}

async function ask(worker: Worker, request: AuditRequest | Errand): Promise<AuditReply> {
  const waiting = new AbortController();
  const onExit = (): void => waiting.abort("The audit was stopped before it ended.");
  const timer = setTimeout(
    () => waiting.abort(`The audit was stopped after ${LIMIT_MINUTES} minutes.`),
    LIMIT_MINUTES * 60_000,
  );
  worker.once("exit", onExit).postMessage(request);
  try {
    const [reply] = await once(worker, "message", { signal: waiting.signal });
    return reply;
  } catch (error) {
    throw error instanceof Error && error.name === "AbortError" ? new Error(waiting.signal.reason) : error;
  } finally {
    clearTimeout(timer);
    worker.off("exit", onExit);
  }
}
