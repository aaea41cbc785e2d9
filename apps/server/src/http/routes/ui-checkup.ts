import { getCheckup } from "../../services/checkup.ts";
import { announceOutsideRuns } from "../../services/outside-runs.ts";
import { runTrial } from "../../services/trials.ts";
import * as schemas from "../schemas/checkup.ts";
import { errorResponses } from "../schemas/common.ts";
import type { Routes } from "./routes.ts";

export const uiCheckupRoutes: Routes = async (app, { context }) => {
  app.get("/ui/checkup", { schema: { hide: true, response: { 200: schemas.checkup, ...errorResponses } } }, async () =>
    getCheckup(context),
  );

  app.post(
    "/ui/checkup/trials",
    { schema: { hide: true, body: schemas.trialBody, response: { 200: schemas.trial, ...errorResponses } } },
    async ({ body }) => runTrial(context, body),
  );

  app.post("/ui/outside-runs", { schema: { hide: true } }, async (_request, reply) => {
    announceOutsideRuns(context);
    return reply.code(204).send();
  });
};
