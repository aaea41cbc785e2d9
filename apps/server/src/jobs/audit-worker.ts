// The entry of the audit thread, bundled to dist/audit-worker.js.
import { parentPort, workerData } from "node:worker_threads";
import { auditFolder, messageOf, type Snapshot, toSnapshot } from "@pilecheck/core";
import { createReuse, type Reuse } from "@pilecheck/core/audit/reuse";
import { connect } from "../db/open.ts";
import { storageFault } from "../db/storage-faults.ts";
import { systemInstruments } from "../providers/system-instruments.ts";
import type { AuditReply, AuditRequest, Errand } from "./auditor.ts";
import { withReplay } from "./replay.ts";
import { passGate } from "./save-gate.ts";
import { saveTask } from "./tasks.ts";

/** Past commits come in a row for one project, so only the last project's work is kept. */
let reuse: Reuse | undefined;

async function audit(request: AuditRequest): Promise<Snapshot> {
  if (request.at === undefined)
    return toSnapshot(await auditFolder({ ...(await withReplay(request)), instruments: systemInstruments }));
  if (reuse?.project !== request.dir) reuse = createReuse(request.dir, request.env);
  return toSnapshot(await auditFolder({ ...request, reuse }));
}

async function answer(message: AuditRequest | Errand): Promise<AuditReply> {
  try {
    if (!("task" in message)) return { snapshot: await audit(message) };
    const snapshot = await audit(message.task.request);
    passGate(workerData, () => {
      const { db, close } = connect(message.databaseFile);
      try {
        saveTask({ db, now: () => new Date() }, message.task, snapshot);
      } finally {
        close();
      }
    });
    return {};
  } catch (error) {
    return { error: storageFault(error) ?? messageOf(error) };
  }
}

parentPort?.on("message", async (message: AuditRequest | Errand) => parentPort?.postMessage(await answer(message)));
