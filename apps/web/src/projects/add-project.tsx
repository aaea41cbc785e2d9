import type { ReactNode } from "react";
import { useAddProject, useProjects, useSuggestions } from "../api/projects.ts";
import { Card } from "../ui/card.tsx";
import { Fault } from "../ui/fault.tsx";
import { Icon } from "../ui/icon.tsx";
import { PathForm } from "../ui/path-form.tsx";

export function AddProject(): ReactNode {
  const add = useAddProject();
  const { data: projects = [] } = useProjects();
  const { data: found = [], error } = useSuggestions();
  const suggestions = found.filter(({ path }) => !projects.some((project) => project.path === path));

  return (
    <Card title="Add a project">
      <PathForm
        label="The project’s folder"
        placeholder="~/code/my-project"
        isPending={add.isPending}
        error={add.error}
        onAdd={(path, clear) => add.mutate(path, { onSuccess: clear })}
      />
      {add.data && (
        <p className="card-note faint" role="status">
          {add.data.path} is a project.
        </p>
      )}
      <Fault error={error} isRow />
      {suggestions.length > 0 && (
        <ul className="rows items" aria-label="Repositories that your agents have worked in">
          {suggestions.map(({ path, name, agents }) => (
            <li key={path} className="item">
              <span>
                <strong>{name}</strong>
                <small>
                  {path} · used with {agents.join(" and ")}
                </small>
              </span>
              <button
                type="button"
                className="button"
                aria-label={`Add ${name}`}
                disabled={add.isPending}
                onClick={() => add.mutate(path)}
              >
                <Icon name="plus" /> Add
              </button>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
