import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import type { Context } from "../../services/context.ts";

/** A group of routes. Each validates, calls one service function and returns. */
export type Routes = FastifyPluginAsyncZod<{ context: Context }>;
