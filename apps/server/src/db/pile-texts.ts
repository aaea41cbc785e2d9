import type { PileText } from "@pilecheck/core";
import { and, eq } from "drizzle-orm";
import { placeholders } from "./bulk.ts";
import type { Db } from "./open.ts";
import { pileTexts } from "./tables/pile-texts.ts";

export function replacePileTexts(db: Db, projectId: string, texts: PileText[]): void {
  db.delete(pileTexts).where(eq(pileTexts.projectId, projectId)).run();
  const insert = db.insert(pileTexts).values(placeholders(pileTexts)).prepare();
  for (const text of texts) insert.run({ projectId, ...text });
}

export function selectPileText(db: Db, projectId: string, path: string): PileText | undefined {
  return db
    .select()
    .from(pileTexts)
    .where(and(eq(pileTexts.projectId, projectId), eq(pileTexts.path, path)))
    .get();
}
