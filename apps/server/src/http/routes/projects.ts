import * as z from "zod";
import { listClusters } from "../../services/findings.ts";
import { getProject, listProjects, removeProject } from "../../services/projects.ts";
import { registerFolder } from "../../services/register.ts";
import { getTrend } from "../../services/trend.ts";
import { cluster } from "../schemas/clusters.ts";
import { errorResponses, idParams, listOf, pageQuery } from "../schemas/common.ts";
import { project, projectBody } from "../schemas/projects.ts";
import { trendQuery, trendWeek } from "../schemas/trend.ts";
import type { Routes } from "./routes.ts";

export const projectRoutes: Routes = async (app, { context }) => {
  app.get(
    "/projects",
    {
      schema: {
        summary: "List the projects",
        querystring: pageQuery,
        response: { 200: listOf(project), ...errorResponses },
      },
    },
    async ({ query }) => listProjects(context, query),
  );

  app.post(
    "/projects",
    {
      schema: {
        summary: "Add a folder and audit it",
        body: projectBody,
        response: { 200: project, 201: project, ...errorResponses },
      },
    },
    async ({ body }, reply) => {
      const added = await registerFolder(context, body.path);
      return reply.code(added.isNew ? 201 : 200).send(added.project);
    },
  );

  app.get(
    "/projects/:id",
    { schema: { summary: "Get a project", params: idParams, response: { 200: project, ...errorResponses } } },
    async ({ params }) => getProject(context, params.id),
  );

  app.delete(
    "/projects/:id",
    { schema: { summary: "Remove a project", params: idParams, response: { 204: z.null(), ...errorResponses } } },
    async ({ params }, reply) => {
      removeProject(context, params.id);
      return reply.code(204).send(null);
    },
  );

  app.get(
    "/projects/:id/trend",
    {
      schema: {
        summary: "Get the drift of each week",
        params: idParams,
        querystring: trendQuery,
        response: { 200: listOf(trendWeek), ...errorResponses },
      },
    },
    async ({ params, query }) => getTrend(context, params.id, query),
  );

  app.get(
    "/projects/:id/clusters",
    {
      schema: {
        summary: "List the name clusters",
        params: idParams,
        querystring: pageQuery,
        response: { 200: listOf(cluster), ...errorResponses },
      },
    },
    async ({ params, query }) => listClusters(context, params.id, query),
  );
};
