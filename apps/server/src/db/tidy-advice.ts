import type { Advice } from "@pilecheck/core/tidy/advice";
import { eq } from "drizzle-orm";
import type { Db } from "./open.ts";
import { tidyAdvice } from "./tables/tidy-advice.ts";

export function selectAdvice(db: Db, project: string): Advice | undefined {
  return db.select().from(tidyAdvice).where(eq(tidyAdvice.project, project)).get()?.advice;
}

export function saveAdvice(db: Db, row: typeof tidyAdvice.$inferInsert): void {
  db.insert(tidyAdvice).values(row).onConflictDoUpdate({ target: tidyAdvice.project, set: row }).run();
}
