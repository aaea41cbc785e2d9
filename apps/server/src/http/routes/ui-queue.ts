import { decideItem, examineItem, getQueue, setWatched } from "../../review/queue.ts";
import { queue, queueEvidence, queueQuery, verdictBody, watchBody } from "../schemas/queue.ts";
import { forPage, type Routes } from "./routes.ts";

export const uiQueueRoutes: Routes = async (app, { context }) => {
  app.get(
    "/ui/projects/:id/queue",
    { schema: { ...forPage, querystring: queueQuery, response: { 200: queue } } },
    async ({ params, query }) => getQueue(context, params.id, query),
  );

  app.post("/ui/projects/:id/watch", { schema: { ...forPage, body: watchBody } }, async ({ params, body }) => {
    await setWatched(context, params.id, body.watched);
    return {};
  });

  app.get("/ui/queue/:id", { schema: { ...forPage, response: { 200: queueEvidence } } }, async ({ params }) =>
    examineItem(context, params.id),
  );

  app.post("/ui/queue/:id/decision", { schema: { ...forPage, body: verdictBody } }, async ({ params, body }) =>
    decideItem(context, params.id, body.action),
  );
};
