import type { Project } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { useProjects, useRemoveProject } from "../api/projects.ts";
import { AddProject } from "../projects/add-project.tsx";
import { useOptionalProject } from "../shell/current-project.ts";
import { Card } from "../ui/card.tsx";

export function ProjectsTab(): ReactNode {
  const { data: projects = [] } = useProjects();
  return (
    <>
      {projects.length > 0 && (
        <Card title="Your projects">
          <ul className="rows">
            {projects.map((project) => (
              <ProjectItem key={project.id} project={project} />
            ))}
          </ul>
        </Card>
      )}
      <AddProject />
    </>
  );
}

function ProjectItem({ project }: { project: Project }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const { mutate, isPending, error } = useRemoveProject();
  const isOpen = useOptionalProject()?.id === project.id;
  const navigate = useNavigate();

  function remove(): void {
    mutate(project.id);
    if (isOpen) void navigate("/settings");
  }

  return (
    <li className="item">
      <span>
        <strong>{project.name}</strong>
        <small>{isAsking ? "Its runs and trend go. Its files stay, and so do your decisions." : project.path}</small>
        {error && (
          <span className="fault" role="alert">
            {error.message}
          </span>
        )}
      </span>
      {isAsking && (
        <button type="button" className="button danger" disabled={isPending} onClick={remove}>
          Yes, remove it
        </button>
      )}
      <button
        type="button"
        className="button"
        aria-label={`${isAsking ? "Keep" : "Remove"} ${project.name}`}
        onClick={() => setAsking(!isAsking)}
      >
        {isAsking ? "Keep" : "Remove"}
      </button>
    </li>
  );
}
