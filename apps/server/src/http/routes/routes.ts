import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import type { Context } from "../../services/context.ts";
import { idParams } from "../schemas/common.ts";

/** A group of routes. Each validates, calls one service function and returns. */
export type Routes = FastifyPluginAsyncZod<{ context: Context }>;

/** The schema of a route under /api/ui/ that takes an id. Such routes promise nothing, so OpenAPI leaves them out. */
export const forPage = { hide: true, params: idParams };
