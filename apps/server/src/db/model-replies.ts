import type { ReplyCache } from "@pilecheck/core/model/model";
import { and, eq, lt } from "drizzle-orm";
import type { Db } from "./open.ts";
import { selectProject } from "./projects.ts";
import { modelReplies } from "./tables/models.ts";

/** Each reply is written as it comes, so that a run which is stopped loses nothing that was paid for. */
export function replyCache(db: Db, projectId: string, usedAt: string): ReplyCache {
  return {
    get: (key) =>
      db
        .update(modelReplies)
        .set({ usedAt })
        .where(and(eq(modelReplies.projectId, projectId), eq(modelReplies.key, key)))
        .returning()
        .get()?.reply,
    set(key, reply) {
      if (!selectProject(db, projectId)) return;
      db.insert(modelReplies)
        .values({ projectId, key, reply, usedAt })
        .onConflictDoUpdate({ target: [modelReplies.projectId, modelReplies.key], set: { reply, usedAt } })
        .run();
    },
  };
}

export function selectReplies(db: Db, projectId: string): Map<string, string> {
  const rows = db.select().from(modelReplies).where(eq(modelReplies.projectId, projectId)).all();
  return new Map(rows.map(({ key, reply }) => [key, reply]));
}

export function deleteRepliesUnusedSince(db: Db, projectId: string, since: string): void {
  db.delete(modelReplies)
    .where(and(eq(modelReplies.projectId, projectId), lt(modelReplies.usedAt, since)))
    .run();
}
