import type { Cluster } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { findingsPath } from "../findings/filters.ts";
import { viewOf } from "../findings/views.ts";
import { useProject } from "../shell/current-project.ts";
import { plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { STATE_WORDING } from "../text/wording.ts";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";

type Spelling = Cluster["spellings"][number];

const PLACES_SHOWN = 6;

export function ClusterCard({ cluster }: { cluster: Cluster }): ReactNode {
  const project = useProject();
  const { spellings, state, findingId } = cluster;
  const uses = spellings.reduce((sum, { count }) => sum + count, 0);
  const aside = (
    <span className="cluster-aside">
      {state !== "open" && <Badge tone={STATE_WORDING[state].tone}>{STATE_WORDING[state].label}</Badge>}
      <Link className="link" to={findingsPath(project, { view: viewOf({ state, severity: "info" }) }, findingId)}>
        See the receipts
      </Link>
    </span>
  );

  return (
    <Card title={revealInvisible(spellings[0]?.text ?? "")} aside={aside}>
      <ul className="rows">
        {spellings.map((spelling) => (
          <SpellingRow key={spelling.text} spelling={spelling} share={spelling.count / uses} />
        ))}
      </ul>
    </Card>
  );
}

function SpellingRow({ spelling, share }: { spelling: Spelling; share: number }): ReactNode {
  const places = [...new Set(spelling.places.map(({ file, line }) => revealInvisible(`${file}:${line}`)))];
  return (
    <li className="spelling">
      <code>{revealInvisible(spelling.text)}</code>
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
    </li>
  );
}
