import { decide } from "../../services/decisions.ts";
import { getFinding, listFindings } from "../../services/findings.ts";
import { errorResponses, idParams, listOf } from "../schemas/common.ts";
import { decisionBody, finding, findingDetail, findingsQuery } from "../schemas/findings.ts";
import type { Routes } from "./routes.ts";

const list = { querystring: findingsQuery, response: { 200: listOf(finding), ...errorResponses } };
const one = { params: idParams, response: { 200: findingDetail, ...errorResponses } };

export const findingRoutes: Routes = async (app, { context }) => {
  app.get(
    "/findings",
    { schema: { summary: "List the findings of all projects but the demo", ...list } },
    async ({ query }) => listFindings(context, query),
  );

  app.get(
    "/projects/:id/findings",
    { schema: { summary: "List a project's findings", params: idParams, ...list } },
    async ({ params, query }) => listFindings(context, { ...query, projectId: params.id }),
  );

  app.get(
    "/findings/:id",
    { schema: { summary: "Get a finding with its excerpts and history", ...one } },
    async ({ params }) => getFinding(context, params.id),
  );

  app.post(
    "/findings/:id/decisions",
    { schema: { summary: "Accept, snooze, reject or reopen a finding", body: decisionBody, ...one } },
    async ({ params, body }) => decide(context, params.id, body),
  );
};
