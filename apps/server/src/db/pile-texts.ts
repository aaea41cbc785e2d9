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

export function selectPileClaims(db: Db, projectId: string): PileText["claims"] {
  const rows = db.select({ claims: pileTexts.claims }).from(pileTexts).where(eq(pileTexts.projectId, projectId)).all();
  return rows.flatMap(({ claims }) => claims);
}

export function selectPileText(db: Db, projectId: string, path: string): PileText | undefined {
  return db
    .select()
    .from(pileTexts)
    .where(and(eq(pileTexts.projectId, projectId), eq(pileTexts.path, path)))
    .get();
}
