import type { Choice } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { useRemoveChoice } from "../api/projects.ts";
import { useProject } from "../shell/current-project.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Fault } from "../ui/fault.tsx";

const MEANINGS: Record<Choice["setting"], (first: string) => string> = {
  include: (glob) => (glob.endsWith("/**") ? "All Markdown and text in this folder" : "Part of the pile"),
  glossary: (name) => `${name} is the canonical name`,
  aliases: () => "Deliberate aliases",
  distinct: () => "Different things",
};

/** Saved choices, each with a button that takes it back. */
export function ChoiceList({ choices, verb }: { choices: Choice[]; verb: string }): ReactNode {
  const { mutate, isPending, error } = useRemoveChoice(useProject().id);
  return (
    <>
      <ul className="rows items">
        {choices.map((choice) => {
          const values = choice.values.map(revealInvisible);
          return (
            <li key={JSON.stringify(choice)} className="item">
              <span>
                <code>{values.join(", ")}</code>
                <small>{MEANINGS[choice.setting](values[0] ?? "")}</small>
              </span>
              <button
                type="button"
                className="button"
                aria-label={`${verb} ${values.join(", ")}`}
                disabled={isPending}
                onClick={() => mutate(choice)}
              >
                {verb}
              </button>
            </li>
          );
        })}
      </ul>
      <Fault error={error} isRow />
    </>
  );
}
