import * as z from "zod";
import { getLoad, getLoadedText, getMemoryFolders, setAttachment } from "../../services/load.ts";
import { errorResponses, idParams } from "../schemas/common.ts";
import { attachmentBody, load, loadQuery, memoryFolders, textPart, textQuery } from "../schemas/load.ts";
import { forPage, type Routes } from "./routes.ts";

export const loadRoutes: Routes = async (app, { context }) => {
  app.get(
    "/projects/:id/load",
    {
      schema: {
        summary: "Get what each agent loads",
        params: idParams,
        querystring: loadQuery,
        response: { 200: load, ...errorResponses },
      },
    },
    ({ params, query }) => getLoad(context, params.id, query.folder),
  );

  app.get(
    "/ui/projects/:id/load/text",
    { schema: { ...forPage, querystring: textQuery, response: { 200: z.array(textPart) } } },
    ({ params, query }) => getLoadedText(context, params.id, query),
  );

  app.get(
    "/ui/projects/:id/memory-folders",
    { schema: { ...forPage, response: { 200: memoryFolders } } },
    ({ params }) => getMemoryFolders(context, params.id),
  );

  app.post(
    "/ui/projects/:id/memory-folders",
    { schema: { ...forPage, body: attachmentBody, response: { 200: memoryFolders } } },
    ({ params, body }) => setAttachment(context, params.id, body),
  );
};
