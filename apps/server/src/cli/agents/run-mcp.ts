import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { resolveProjectFolder } from "@pilecheck/core";
import { createMcpServer } from "../../mcp/server.ts";
import { readVersion } from "../bundle.ts";
import { atDesk } from "../desk.ts";
import { queueIn, siteForReading } from "./queue-desk.ts";

/** Serves until the client closes stdin. The database is open only during a call. */
export async function runMcp(folder: string): Promise<void> {
  const dir = await resolveProjectFolder(folder);
  const server = createMcpServer(readVersion(), (queues, work) =>
    atDesk(queues, async (desk) =>
      queues ? queueIn(desk, dir, (site) => work(desk, site)) : work(desk, await siteForReading(desk, dir)),
    ),
  );
  await server.connect(new StdioServerTransport());
}
