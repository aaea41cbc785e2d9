import "./projects.css";
import type { Project } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { InboxPreview } from "../overview/inbox-preview.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { AddProject } from "./add-project.tsx";
import { ProjectCard } from "./project-card.tsx";

export function ProjectsPage({ projects }: { projects: Project[] }): ReactNode {
  return (
    <Page title="All projects" lead="How far each project’s memory pile has drifted, and what to look at first.">
      {projects.length === 0 ? (
        <div className="card">
          <Notice icon="folder" tone="accent" title="No project yet">
            Add a folder below. It is audited at once, and its trend is drawn from git.
          </Notice>
        </div>
      ) : (
        <ul className="project-cards" aria-label="Projects">
          {projects.map((project) => (
            <ProjectCard key={project.id} project={project} />
          ))}
        </ul>
      )}
      {projects.some(({ demo }) => !demo) && <InboxPreview shown={8} />}
      <AddProject />
    </Page>
  );
}
