import type { ReactNode } from "react";
import { useOptionalProject } from "../shell/current-project.ts";
import { type Tab, Tabs } from "../ui/tabs.tsx";
import { type Filters, filePath, findingsPath } from "./filters.ts";
import { VIEW_NAMES, VIEWS } from "./views.ts";

/** Without filters, the Files tab is the current one. */
export function ViewTabs({ filters }: { filters?: Filters }): ReactNode {
  const project = useOptionalProject();
  const tabs: Tab[] = VIEW_NAMES.map((view) => ({
    label: VIEWS[view].label,
    to: findingsPath(project, { view, group: filters?.group }),
    isCurrent: view === filters?.view,
    count: project && VIEWS[view].count(project.counts),
  }));
  if (project) tabs.push({ label: "Files", to: filePath(project), isCurrent: !filters });
  return <Tabs label="States" tabs={tabs} />;
}
