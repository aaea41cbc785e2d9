import * as z from "zod";
import { addChoice, listChoices, removeChoice } from "../../services/choices.ts";
import { suggestProjects } from "../../services/suggestions.ts";
import { getSeries, listWeekFindings } from "../../services/trend.ts";
import { idParams, listOf } from "../schemas/common.ts";
import { origin, trendQuery } from "../schemas/trend.ts";
import { choice, series, weekEntry } from "../schemas/views.ts";
import { forPage, type Routes } from "./routes.ts";

const weekParams = idParams.extend({ origin, week: z.string() });

export const uiProjectRoutes: Routes = async (app, { context }) => {
  app.get("/ui/suggestions", { schema: { hide: true } }, () => suggestProjects(context));

  app.get(
    "/ui/projects/:id/series",
    { schema: { ...forPage, querystring: trendQuery, response: { 200: series } } },
    async ({ params, query }) => getSeries(context, params.id, query),
  );

  app.get(
    "/ui/projects/:id/series/:origin/:week",
    { schema: { hide: true, params: weekParams, response: { 200: listOf(weekEntry) } } },
    async ({ params }) => listWeekFindings(context, params.id, params.origin, params.week),
  );

  app.get("/ui/projects/:id/choices", { schema: forPage }, async ({ params }) => listChoices(context, params.id));

  app.post("/ui/projects/:id/choices", { schema: { ...forPage, body: choice } }, async ({ params, body }) =>
    addChoice(context, params.id, body),
  );

  app.delete("/ui/projects/:id/choices", { schema: { ...forPage, body: choice } }, async ({ params, body }, reply) => {
    removeChoice(context, params.id, body);
    return reply.code(204).send();
  });
};
