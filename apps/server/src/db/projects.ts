import { eq, sql } from "drizzle-orm";
import type { Db } from "./open.ts";
import { type ProjectRow, projects } from "./tables/projects.ts";

export function insertProject(db: Db, project: ProjectRow): void {
  db.insert(projects).values(project).run();
}

export function selectProjects(db: Db): ProjectRow[] {
  return db.select().from(projects).orderBy(projects.demo, sql`lower(${projects.name})`, projects.path).all();
}

export function selectProject(db: Db, id: string): ProjectRow | undefined {
  return db.select().from(projects).where(eq(projects.id, id)).get();
}

export function selectProjectAt(db: Db, path: string): ProjectRow | undefined {
  return db.select().from(projects).where(eq(projects.path, path)).get();
}

export function deleteProject(db: Db, id: string): void {
  db.delete(projects).where(eq(projects.id, id)).run();
}
