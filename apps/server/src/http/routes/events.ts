import { PassThrough } from "node:stream";
import type { Routes } from "./routes.ts";

/** A tunnel or proxy drops a connection that stays silent. */
const HEARTBEAT_MS = 25_000;

export const eventRoutes: Routes = async (app, { context }) => {
  app.get(
    "/events",
    { exposeHeadRoute: false, schema: { summary: "Stream changes as server-sent events" } },
    async (_request, reply) => {
      const stream = new PassThrough();
      const stopListening = context.changes.listen((change) => stream.write(`data: ${JSON.stringify(change)}\n\n`));
      const heartbeat = setInterval(() => stream.write(": still here\n\n"), HEARTBEAT_MS).unref();
      reply.raw.on("close", () => {
        stopListening();
        clearInterval(heartbeat);
        stream.destroy();
      });
      stream.write(": listening\n\n");
      return reply.type("text/event-stream").send(stream);
    },
  );
};
