// The entry of the audit thread, bundled to dist/audit-worker.js.
import { parentPort } from "node:worker_threads";
import { auditFolder, messageOf, toSnapshot } from "@pilecheck/core";
import type { AuditReply, AuditRequest } from "./auditor.ts";

async function answer(request: AuditRequest): Promise<AuditReply> {
  try {
    return { snapshot: toSnapshot(await auditFolder(request)) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

parentPort?.on("message", async (request: AuditRequest) => parentPort?.postMessage(await answer(request)));
