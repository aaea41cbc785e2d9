import { eq } from "drizzle-orm";
import { placeholders } from "./bulk.ts";
import type { Db } from "./open.ts";
import { seenNotes } from "./tables/seen-notes.ts";

export function insertSeenNotes(db: Db, projectId: string, digests: readonly string[], at: Date): void {
  const insert = db.insert(seenNotes).values(placeholders(seenNotes)).onConflictDoNothing().prepare();
  for (const digest of digests) insert.run({ projectId, digest, day: at.toISOString().slice(0, 10) });
}

export function selectFirstSeen(db: Db, projectId: string): Map<string, string> {
  const rows = db.select().from(seenNotes).where(eq(seenNotes.projectId, projectId)).all();
  return new Map(rows.map(({ digest, day }) => [digest, day]));
}
