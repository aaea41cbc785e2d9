import { modelActivity, startDeepAudit, stopDeepAudit } from "../../services/deep-audits.ts";
import { planDeepAudit } from "../../services/model-setup.ts";
import { errorResponses } from "../schemas/common.ts";
import * as schemas from "../schemas/models.ts";
import { forPage, type Routes } from "./routes.ts";

export const uiModelRoutes: Routes = async (app, { context }) => {
  app.get(
    "/ui/projects/:id/deep-audits",
    { schema: { ...forPage, response: { 200: schemas.modelActivity, ...errorResponses } } },
    async ({ params }) => modelActivity(context, params.id),
  );

  app.get(
    "/ui/projects/:id/deep-audits/plan",
    { schema: { ...forPage, response: { 200: schemas.deepAuditPlan, ...errorResponses } } },
    async ({ params }) => planDeepAudit(context, params.id),
  );

  app.post(
    "/ui/projects/:id/deep-audits",
    { schema: { ...forPage, body: schemas.deepAuditBody, response: { 202: schemas.deepAudit, ...errorResponses } } },
    async ({ params, body }, reply) => reply.code(202).send(await startDeepAudit(context, params.id, body)),
  );

  app.post(
    "/ui/projects/:id/deep-audits/stop",
    { schema: { ...forPage, response: { 200: schemas.modelActivity, ...errorResponses } } },
    async ({ params }) => {
      await stopDeepAudit(context, params.id);
      return modelActivity(context, params.id);
    },
  );
};
