import type { Choice, Cluster } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { isAuditing, useAddChoice } from "../api/projects.ts";
import { findingPath } from "../findings/filters.ts";
import { useProject } from "../shell/current-project.ts";
import { plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { STATE_WORDING } from "../text/wording.ts";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { Fault } from "../ui/fault.tsx";

type Spelling = Cluster["spellings"][number];

const PLACES_SHOWN = 3;

export function ClusterCard({ cluster, choices }: { cluster: Cluster; choices: Choice[] }): ReactNode {
  const project = useProject();
  const { mutate, isPending, error } = useAddChoice(project.id);
  const { spellings, state, findingId } = cluster;
  const names = spellings.map(({ text }) => text);
  const uses = spellings.reduce((sum, { count }) => sum + count, 0);
  const canonical = choices.find(
    ({ setting, values }) => setting === "glossary" && values.some((name) => names.includes(name)),
  )?.values[0];
  const choose = (label: string, choice: Choice, name?: string): ReactNode => (
    <button
      type="button"
      className="button"
      aria-label={name}
      disabled={isPending || isAuditing(project)}
      onClick={() => mutate(choice)}
    >
      {label}
    </button>
  );
  const aside = (
    <span className="card-aside">
      {state !== "open" && <Badge tone={STATE_WORDING[state].tone}>{STATE_WORDING[state].label}</Badge>}
      <Link className="link" to={findingPath(project, { id: findingId, state, severity: "info" })}>
        See the receipts
      </Link>
    </span>
  );

  return (
    <Card title={revealInvisible(canonical ?? names[0] ?? "")} aside={aside}>
      <ul className="rows">
        {spellings.map((spelling) => {
          const { text } = spelling;
          const values = [text, ...names.filter((name) => name !== text)];
          return (
            <SpellingRow key={text} spelling={spelling} share={spelling.count / uses}>
              {text === canonical ? (
                <Badge tone="accent">Canonical</Badge>
              ) : (
                choose("Make canonical", { setting: "glossary", values }, `Make canonical: ${text}`)
              )}
            </SpellingRow>
          );
        })}
      </ul>
      {names.length > 1 && (
        <div className="cluster-choices">
          <span className="faint">Or these are</span>
          {choose("Deliberate aliases", { setting: "aliases", values: names })}
          {choose("Different things", { setting: "distinct", values: names })}
        </div>
      )}
      <Fault error={error} isRow />
    </Card>
  );
}

function SpellingRow({
  spelling,
  share,
  children,
}: {
  spelling: Spelling;
  share: number;
  children: ReactNode;
}): ReactNode {
  const places = [...new Set(spelling.places.map(({ file, line }) => revealInvisible(`${file}:${line}`)))];
  return (
    <li className="spelling">
      <span className="spelling-name">
        <code>{revealInvisible(spelling.text)}</code>
        {spelling.inCode && <Badge tone="green">In the code</Badge>}
      </span>
      <span className="spelling-uses">
        <span className="spelling-share">
          <i style={{ width: `${share * 100}%` }} />
        </span>
        {plural(spelling.count, "use")}
      </span>
      <span className="spelling-places">
        {places.slice(0, PLACES_SHOWN).join(", ")}
        {places.length > PLACES_SHOWN && ` and ${places.length - PLACES_SHOWN} more`}
      </span>
      <span className="spelling-choice">{children}</span>
    </li>
  );
}
