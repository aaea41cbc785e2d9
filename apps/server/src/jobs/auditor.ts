import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Snapshot } from "@pilecheck/core";

/** Plain data, so that it can enter a worker thread. */
export interface AuditRequest {
  dir: string;
  env: NodeJS.ProcessEnv;
  now?: Date;
  at?: string;
  userConfigPath?: string;
}

export type AuditReply = { snapshot: Snapshot } | { error: string };

export type Auditor = (request: AuditRequest) => Promise<Snapshot>;

export interface WorkerAuditor {
  /** One call at a time. */
  audit: Auditor;
  close(): Promise<void>;
}

/** Long enough to serve a row of projects with one warm thread, after which its memory is given back. */
const IDLE_MS = 5000;
const LIMIT_MINUTES = 10;

/** Audits in a worker thread, so that requests are answered meanwhile and a crash costs one run. */
export function createWorkerAuditor(script: URL): WorkerAuditor {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let closed = false;

  async function retire(): Promise<void> {
    clearTimeout(idleTimer);
    const retired = worker;
    worker = undefined;
    await retired?.terminate();
  }

  function hire(): Worker {
    const hired = new Worker(script);
    // An error between two audits has nobody waiting for it, and must not end the server.
    return hired.on("error", () => {
      if (worker === hired) worker = undefined;
    });
  }

  async function audit(request: AuditRequest): Promise<Snapshot> {
    if (closed) throw new Error("pilecheck stopped before this audit began.");
    clearTimeout(idleTimer);
    worker ??= hire();
    const reply = await ask(worker, request).catch(async (error: unknown) => {
      await retire();
      throw error;
    });
    idleTimer = setTimeout(retire, IDLE_MS).unref();
    if ("error" in reply) throw new Error(reply.error);
    return reply.snapshot;
  }

  function close(): Promise<void> {
    closed = true;
    return retire();
  }

  return { audit, close };
}

async function ask(worker: Worker, request: AuditRequest): Promise<AuditReply> {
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
