import * as z from "zod";
import { decideAll } from "../../services/decisions.ts";
import { getRunChanges, promptFor, viewFile, viewFinding } from "../../services/finding-views.ts";
import { bulkDecisions, fileView, findingView, promptBody, runChanges } from "../schemas/views.ts";
import { forPage, type Routes } from "./routes.ts";

/** Room for a decision with a note on each of many thousand findings. */
const BULK_BYTES = 32_000_000;

export const uiFindingRoutes: Routes = async (app, { context }) => {
  app.get("/ui/findings/:id", { schema: { ...forPage, response: { 200: findingView } } }, async ({ params }) =>
    viewFinding(context, params.id),
  );

  app.post(
    "/ui/decisions",
    { bodyLimit: BULK_BYTES, schema: { hide: true, body: bulkDecisions } },
    async ({ body }) => {
      decideAll(context, body.decisions);
      return { decided: body.decisions.length };
    },
  );

  app.post("/ui/prompt", { schema: { hide: true, body: promptBody } }, async ({ body }) => ({
    text: promptFor(context, body.ids),
  }));

  app.get("/ui/projects/:id/changes", { schema: { ...forPage, response: { 200: runChanges } } }, async ({ params }) =>
    getRunChanges(context, params.id),
  );

  app.get(
    "/ui/projects/:id/file",
    {
      schema: {
        ...forPage,
        querystring: z.object({ path: z.string() }),
        response: { 200: fileView },
      },
    },
    async ({ params, query }) => viewFile(context, params.id, query.path),
  );
};
