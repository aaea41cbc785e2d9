import type { FindingView } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { plural } from "../text/format.ts";
import { formatWeek } from "../trends/weeks.ts";
import { Age } from "../ui/age.tsx";
import { Prose } from "../ui/prose.tsx";

export function FindingFacts({ finding }: { finding: FindingView }): ReactNode {
  const { why, wrongSince, minutes, state } = finding;
  return (
    <dl className="finding-facts">
      {why && (
        <div className="finding-why">
          <dt>Why it matters</dt>
          <dd>
            <Prose text={why} />
          </dd>
        </div>
      )}
      {wrongSince && state !== "fixed" && (
        <div>
          <dt>Wrong since</dt>
          <dd title={`Already in commit ${wrongSince.commit?.slice(0, 7)}`}>
            The week of {formatWeek(wrongSince.week)}
            {wrongSince.orEarlier && " or earlier"}
          </dd>
        </div>
      )}
      <div>
        <dt>First seen by an audit</dt>
        <dd>
          <Age time={finding.firstSeen} />
        </dd>
      </div>
      {state !== "fixed" && (
        <div>
          <dt>Time to fix</dt>
          <dd>About {plural(minutes, "minute")}</dd>
        </div>
      )}
    </dl>
  );
}
