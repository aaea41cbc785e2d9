import type { ReactNode } from "react";
import { useAddChoice, useChoices } from "../api/projects.ts";
import { useProject } from "../shell/current-project.ts";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { PathForm } from "../ui/path-form.tsx";
import { ChoiceList } from "./choice-list.tsx";

export function AddedFilesTab(): ReactNode {
  const project = useProject();
  const choices = useChoices(project.id);
  const add = useAddChoice(project.id);

  return (
    <Card title={`Added to the pile of ${project.name}`}>
      <p className="card-note faint">
        Instruction files, rules and agents’ notes are found by themselves. Add any other file or folder of this project
        that your agents read.
      </p>
      <PathForm
        label="A file or folder of the project"
        placeholder="NOTES.md, or docs"
        isPending={add.isPending}
        error={add.error}
        onAdd={(path, clear) => add.mutate({ setting: "include", values: [path] }, { onSuccess: clear })}
      />
      <Loaded query={choices}>
        {(all) => <ChoiceList choices={all.filter(({ setting }) => setting === "include")} verb="Remove" />}
      </Loaded>
    </Card>
  );
}
