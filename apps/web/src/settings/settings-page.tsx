import type { ReactNode } from "react";
import { useParams } from "react-router";
import { projectPath, useOptionalProject } from "../shell/current-project.ts";
import { ChecksTab } from "../trust/checks-tab.tsx";
import { LedgerTab } from "../trust/ledger-tab.tsx";
import { Page } from "../ui/page.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { AddedFilesTab } from "./added-files-tab.tsx";
import { BrowserTab } from "./browser-tab.tsx";
import { HealthTab } from "./health-tab.tsx";
import { ProjectsTab } from "./projects-tab.tsx";

interface SettingsTab {
  /** Its place in the address. */
  id: string;
  label: string;
  /** It is about one project, so it is left out where none is open. */
  needsProject?: boolean;
  Content: () => ReactNode;
}

const TABS: SettingsTab[] = [
  { id: "projects", label: "Projects", Content: ProjectsTab },
  { id: "files", label: "Added files", needsProject: true, Content: AddedFilesTab },
  { id: "checks", label: "Checks", needsProject: true, Content: ChecksTab },
  { id: "ledger", label: "Ledger", needsProject: true, Content: LedgerTab },
  { id: "health", label: "Health", Content: HealthTab },
  { id: "browser", label: "This browser", Content: BrowserTab },
];

export function SettingsPage(): ReactNode {
  const project = useOptionalProject();
  const { tab } = useParams();
  const tabs = TABS.filter(({ needsProject }) => project || !needsProject);
  const current = tabs.find(({ id }) => id === tab) ?? tabs[0];
  const base = project ? projectPath(project, "settings") : "/settings";

  return (
    <Page
      title="Settings"
      lead="What changes findings is saved in your config.json, so the command line agrees with this page."
    >
      <Tabs
        label="Settings"
        tabs={tabs.map(({ id, label }) => ({ label, to: `${base}/${id}`, isCurrent: id === current?.id }))}
      />
      {current && <current.Content />}
    </Page>
  );
}
