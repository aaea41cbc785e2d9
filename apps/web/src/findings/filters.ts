import type { Kind, Project, Severity } from "@pilecheck/server/api";
import type { FindingQuery } from "../api/findings.ts";
import { projectPath } from "../shell/current-project.ts";
import { KINDS, SEVERITIES } from "../text/wording.ts";
import { VIEW_NAMES, VIEWS, type View, type ViewName, viewOf } from "./views.ts";

export const GROUPS = ["file", "kind"] as const;

/** What the findings page lists. It lives in the URL, so that a link or a reload shows the same list. */
export interface Filters {
  view: ViewName;
  kind?: Kind;
  severity?: Severity;
  file?: string;
  q?: string;
  group?: (typeof GROUPS)[number];
}

/** A value that is unknown, or that its tab cannot hold, is dropped. */
export function readFilters(search: URLSearchParams): Filters {
  const view = VIEW_NAMES.find((name) => name === search.get("view")) ?? "inbox";
  const { severities }: View = VIEWS[view];
  return {
    view,
    kind: KINDS.find((kind) => kind === search.get("kind")),
    severity: SEVERITIES.find((severity) => severity === search.get("severity") && severities.includes(severity)),
    file: search.get("file") || undefined,
    q: search.get("q") || undefined,
    group: GROUPS.find((group) => group === search.get("group")),
  };
}

/** Without a project: the findings of all of them. */
export function findingsPath(
  project: Project | undefined,
  { view, ...narrowing }: Filters,
  findingId?: string,
): string {
  const search = new URLSearchParams(view === "inbox" ? {} : { view });
  for (const [name, value] of Object.entries(narrowing)) {
    if (value) search.set(name, value);
  }
  const page = project ? projectPath(project, "findings") : "/findings";
  return `${page}${findingId ? `/${findingId}` : ""}${search.size > 0 ? `?${search}` : ""}`;
}

/** A finding, within the tab that lists it. */
export function findingPath(
  project: Project | undefined,
  finding: Parameters<typeof viewOf>[0] & { id: string },
): string {
  return findingsPath(project, { view: viewOf(finding) }, finding.id);
}

export function filePath(project: Project, path?: string): string {
  return `${projectPath(project, "findings")}/files${path ? `?${new URLSearchParams({ path })}` : ""}`;
}

export function isNarrowed({ kind, severity, file, q }: Filters): boolean {
  return Boolean(kind || severity || file || q);
}

export function toQuery({ view, kind, severity, file, q, group }: Filters): FindingQuery {
  const { states, severities } = VIEWS[view];
  return { states, severities: severity ? [severity] : severities, kind, file, q, order: group };
}
