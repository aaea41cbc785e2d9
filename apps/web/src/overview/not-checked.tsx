import type { Run } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { KIND_WORDING, KINDS } from "../text/wording.ts";
import { Card } from "../ui/card.tsx";
import { Prose } from "../ui/prose.tsx";

export function NotChecked({ run }: { run: Run }): ReactNode {
  const unrun = KINDS.filter((kind) => run.summary?.[kind] === null).map((kind) => KIND_WORDING[kind].label);
  const gaps = unrun.length > 0 ? [...run.skipped, { what: unrun.join(", "), why: "No such check ran" }] : run.skipped;
  if (gaps.length === 0) return null;

  return (
    <Card title="Not checked">
      <ul className="rows">
        {gaps.map(({ what, why }) => (
          <li key={`${what}\n${why}`} className="gap">
            <Prose text={what} />
            <small>
              <Prose text={why} />
            </small>
          </li>
        ))}
      </ul>
    </Card>
  );
}
