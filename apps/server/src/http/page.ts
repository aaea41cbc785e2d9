import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { HttpError } from "./errors.ts";

const NEVER_A_VIEW = /^\/(api|assets)(\/|\?|$)/;

/** Serves the built page, also at the addresses of its views, so that a reload or a bookmark works. */
export async function registerPage(app: FastifyInstance, folder: string): Promise<void> {
  await app.register(fastifyStatic, { root: folder });
  app.setNotFoundHandler((request, reply) => {
    const isView = ["GET", "HEAD"].includes(request.method) && !NEVER_A_VIEW.test(request.url);
    if (!isView)
      throw new HttpError("not-found", `There is no route ${request.method} ${request.url}. See /api/openapi.json.`);
    return reply.sendFile("index.html");
  });
}
