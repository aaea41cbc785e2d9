import fastifySwagger from "@fastify/swagger";
import Fastify, { type FastifyInstance, type FastifyRequest } from "fastify";
import { jsonSchemaTransform, serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import type { Context } from "../services/context.ts";
import { refuseStrangers, requireJsonToWrite, requireToken, SECURITY_HEADERS } from "./defences.ts";
import { sendError } from "./errors.ts";
import { registerPage } from "./page.ts";
import { editRoutes } from "./routes/edits.ts";
import { eventRoutes } from "./routes/events.ts";
import { findingRoutes } from "./routes/findings.ts";
import { loadRoutes } from "./routes/load.ts";
import { metaRoutes } from "./routes/meta.ts";
import { projectRoutes } from "./routes/projects.ts";
import { runRoutes } from "./routes/runs.ts";
import { uiCheckupRoutes } from "./routes/ui-checkup.ts";
import { uiFindingRoutes } from "./routes/ui-findings.ts";
import { uiModelRoutes } from "./routes/ui-models.ts";
import { uiProjectRoutes } from "./routes/ui-projects.ts";
import { uiQueueRoutes } from "./routes/ui-queue.ts";
import { uiTrustRoutes } from "./routes/ui-trust.ts";

const ROUTES = [
  projectRoutes,
  runRoutes,
  findingRoutes,
  editRoutes,
  eventRoutes,
  loadRoutes,
  uiProjectRoutes,
  uiFindingRoutes,
  uiModelRoutes,
  uiTrustRoutes,
  uiQueueRoutes,
  uiCheckupRoutes,
];

export interface AppOptions {
  token: string;
  /** Names this start of the server. */
  instance: string;
  pageFolder: string;
  onError(error: unknown): void;
}

export async function buildApp(context: Context, options: AppOptions): Promise<FastifyInstance> {
  const app = Fastify({
    forceCloseConnections: true,
    frameworkErrors: (error, _request, reply) => sendError(reply.headers(SECURITY_HEADERS), error, options.onError),
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler((error, _request, reply) => sendError(reply, error, options.onError));
  app.addHook("onRequest", refuseStrangers);
  app.addHook("preValidation", dropEmptyParameters);
  allowEmptyJson(app);

  await app.register(fastifySwagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "pilecheck", version: "1" },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{ token: [] }],
    },
    transform: jsonSchemaTransform,
  });
  await app.register(metaRoutes, { prefix: "/api", instance: options.instance });
  // The hooks belong to these routes and not to a URL prefix, which another spelling of the URL could get past.
  const guarded = async (api: FastifyInstance): Promise<void> => {
    api.addHook("onRequest", requireToken(options.token));
    api.addHook("onRequest", requireJsonToWrite);
    api.addHook("onRequest", async (_request, reply) => void reply.header("cache-control", "no-store"));
    for (const routes of ROUTES) await api.register(routes, { context });
  };
  await app.register(guarded, { prefix: "/api" });
  await registerPage(app, options.pageFolder);
  return app;
}

/** `?state=&kind=stale`, as a form or a script with an unset variable sends it, filters by kind alone. */
async function dropEmptyParameters(request: FastifyRequest): Promise<void> {
  request.query = Object.fromEntries(Object.entries(request.query ?? {}).filter(([, value]) => value !== ""));
}

/** Every write must name the JSON type, also one that has nothing to say. */
function allowEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>("application/json", { parseAs: "string" }, (request, body, done) => {
    if (body === "") done(null, undefined);
    else parseJson(request, body, done);
  });
}
