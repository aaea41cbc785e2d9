import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { health } from "../schemas/common.ts";

/** The only routes that need no token. */
export const metaRoutes: FastifyPluginAsyncZod<{ instance: string }> = async (app, { instance }) => {
  app.get(
    "/health",
    { schema: { summary: "Say that the server is up", security: [], response: { 200: health } } },
    async () => ({ status: "ok", name: "pilecheck", instance }) as const,
  );

  app.get("/openapi.json", { schema: { summary: "Describe this API", security: [] } }, async () => app.swagger());
};
