import "./review.css";
import type { ReactNode } from "react";
import { Navigate, useParams } from "react-router";
import { projectPath, useProject } from "../shell/current-project.ts";
import { Page } from "../ui/page.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { EditsTab } from "./edits-tab.tsx";
import { QueueTab } from "./queue-tab.tsx";
import { TidyTab } from "./tidy-tab.tsx";

/** A new tab is one row here. The first is where Review opens. */
const TABS = [
  {
    name: "queue",
    label: "Queue",
    lead: "Proposed notes, outside files and changed instructions that wait for your decision.",
    View: QueueTab,
  },
  {
    name: "edits",
    label: "Edits",
    lead: "Every change that pilecheck has made to the pile, or held back.",
    View: EditsTab,
  },
  {
    name: "tidy",
    label: "Tidy",
    lead: "What the pile can do without, and the few facts that it lacks.",
    View: TidyTab,
  },
] as const;

export function ReviewPage(): ReactNode {
  const project = useProject();
  const { tab: name = TABS[0].name } = useParams();
  const base = projectPath(project, "review");
  const current = TABS.find((tab) => tab.name === name);
  if (!current) return <Navigate to={base} replace />;
  return (
    <Page title="Review" lead={current.lead}>
      <Tabs
        label="Review"
        tabs={TABS.map((tab) => ({ label: tab.label, to: `${base}/${tab.name}`, isCurrent: tab === current }))}
      />
      <current.View key={project.id} />
    </Page>
  );
}
