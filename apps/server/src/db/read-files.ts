import { eq } from "drizzle-orm";
import { sha256 } from "../hashes.ts";
import type { Db } from "./open.ts";
import { readFiles } from "./tables/automation.ts";
import { pileTexts } from "./tables/pile-texts.ts";

type Hashes = Record<string, string>;

/** Of the pile as the last run read it. */
export function selectPileHashes(db: Db, projectId: string): Hashes {
  const files = db.select().from(pileTexts).where(eq(pileTexts.projectId, projectId)).all();
  return Object.fromEntries(files.map(({ path, text }) => [path, sha256(text)]));
}

export function selectReadHashes(db: Db, projectId: string): Hashes {
  return db.select().from(readFiles).where(eq(readFiles.projectId, projectId)).get()?.hashes ?? {};
}

export function replaceReadHashes(db: Db, projectId: string, hashes: Hashes): void {
  const values = { projectId, hashes };
  db.insert(readFiles).values(values).onConflictDoUpdate({ target: readFiles.projectId, set: values }).run();
}
