import { listEdits, undo } from "../../services/edits.ts";
import { lastEditOf, previewFixes, previewIgnore, previewSuggestion } from "../../services/fixes.ts";
import { applyPreview } from "../../services/previews.ts";
import { approveTidy, askForTidy, getTidy } from "../../services/tidy-review.ts";
import { errorResponses, idParams, listOf, pageQuery } from "../schemas/common.ts";
import { applyBody, edit, findingFixes, ignoreBody } from "../schemas/edits.ts";
import { tidy, tidyBody } from "../schemas/tidy.ts";
import { forPage, type Routes } from "./routes.ts";

export const editRoutes: Routes = async (app, { context }) => {
  app.get(
    "/projects/:id/edits",
    {
      schema: {
        summary: "List a project's edits, latest first",
        params: idParams,
        querystring: pageQuery,
        response: { 200: listOf(edit), ...errorResponses },
      },
    },
    async ({ params, query }) => listEdits(context, params.id, query),
  );

  app.post(
    "/edits/:id/undo",
    { schema: { summary: "Take back an edit", params: idParams, response: { 200: edit, ...errorResponses } } },
    async ({ params }) => undo(context, params.id),
  );

  app.get("/ui/findings/:id/edit", { schema: forPage }, async ({ params }) => lastEditOf(context, params.id));

  app.get("/ui/findings/:id/fixes", { schema: { ...forPage, response: { 200: findingFixes } } }, async ({ params }) =>
    previewFixes(context, params.id),
  );

  app.post("/ui/findings/:id/ignore", { schema: { ...forPage, body: ignoreBody } }, async ({ params, body }) =>
    previewIgnore(context, params.id, body.reason),
  );

  app.post("/ui/findings/:id/suggestion", { schema: forPage }, async ({ params }) =>
    previewSuggestion(context, params.id),
  );

  app.post("/ui/previews/:id/apply", { schema: { ...forPage, body: applyBody } }, async ({ params, body }) =>
    applyPreview(context, params.id, body.texts),
  );

  app.get("/ui/projects/:id/tidy", { schema: { ...forPage, response: { 200: tidy } } }, async ({ params }) =>
    getTidy(context, params.id),
  );

  app.post("/ui/projects/:id/tidy/ask", { schema: forPage }, async ({ params }) => {
    await askForTidy(context, params.id);
    return {};
  });

  app.post("/ui/projects/:id/tidy/apply", { schema: { ...forPage, body: tidyBody } }, async ({ params, body }) =>
    approveTidy(context, params.id, body.ids),
  );
};
