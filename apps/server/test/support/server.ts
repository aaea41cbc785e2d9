import { auditFolder, toSnapshot } from "@pilecheck/core";
import { onTestFinished } from "vitest";
import type { Auditor } from "../../src/jobs/auditor.ts";
import type { PortWish } from "../../src/serving/listen.ts";
import { findOrStartServer, type Server } from "../../src/serving/server.ts";
import { MIGRATIONS, type Scratch } from "./scratch.ts";

/** The real engine, in this thread, so that no build is needed. */
export const auditHere: Auditor = async (request) => toSnapshot(await auditFolder(request));

export async function startIn(scratch: Scratch, port: PortWish = { exactly: 0 }): Promise<Server> {
  const server = await findOrStartServer({
    env: scratch.env,
    port,
    auditor: { audit: auditHere, close: async () => undefined },
    migrationsFolder: MIGRATIONS,
    pageFolder: scratch.folder("web"),
    onError: (error) => {
      throw error;
    },
  });
  onTestFinished(() => server.stop?.());
  return server;
}
