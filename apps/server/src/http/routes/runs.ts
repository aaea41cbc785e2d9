import { getRun, listRuns, startRun } from "../../services/runs.ts";
import { errorResponses, idParams, listOf, pageQuery } from "../schemas/common.ts";
import { run } from "../schemas/runs.ts";
import type { Routes } from "./routes.ts";

export const runRoutes: Routes = async (app, { context }) => {
  app.post(
    "/projects/:id/runs",
    { schema: { summary: "Start an audit", params: idParams, response: { 202: run, ...errorResponses } } },
    async ({ params }, reply) => reply.code(202).send(startRun(context, params.id)),
  );

  app.get(
    "/projects/:id/runs",
    {
      schema: {
        summary: "List a project's runs, newest first",
        params: idParams,
        querystring: pageQuery,
        response: { 200: listOf(run), ...errorResponses },
      },
    },
    async ({ params, query }) => listRuns(context, params.id, query),
  );

  app.get(
    "/runs/:id",
    { schema: { summary: "Get a run", params: idParams, response: { 200: run, ...errorResponses } } },
    async ({ params }) => getRun(context, params.id),
  );
};
