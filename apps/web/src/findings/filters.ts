import type { Kind, Project, Severity } from "@pilecheck/server/api";
import type { FindingQuery } from "../api/findings.ts";
import { projectPath } from "../shell/current-project.ts";
import { KINDS, SEVERITIES } from "../text/wording.ts";
import { VIEW_NAMES, VIEWS, type View, type ViewName } from "./views.ts";

/** What the findings page lists. It lives in the URL, so that a link or a reload shows the same list. */
export interface Filters {
  view: ViewName;
  kind?: Kind;
  severity?: Severity;
  q?: string;
}

/** A value that is unknown, or that its tab cannot hold, is dropped. */
export function readFilters(search: URLSearchParams): Filters {
  const view = VIEW_NAMES.find((name) => name === search.get("view")) ?? "inbox";
  const { severities }: View = VIEWS[view];
  return {
    view,
    kind: KINDS.find((kind) => kind === search.get("kind")),
    severity: SEVERITIES.find((severity) => severity === search.get("severity") && severities.includes(severity)),
    q: search.get("q") || undefined,
  };
}

export function findingsPath(project: Project, { view, ...narrowing }: Filters, findingId?: string): string {
  const search = new URLSearchParams(view === "inbox" ? {} : { view });
  for (const [name, value] of Object.entries(narrowing)) {
    if (value) search.set(name, value);
  }
  return `${projectPath(project, "findings")}${findingId ? `/${findingId}` : ""}${search.size > 0 ? `?${search}` : ""}`;
}

export function isNarrowed({ kind, severity, q }: Filters): boolean {
  return Boolean(kind || severity || q);
}

export function toQuery({ view, kind, severity, q }: Filters): FindingQuery {
  return { states: VIEWS[view].states, severities: severity ? [severity] : VIEWS[view].severities, kind, q };
}
