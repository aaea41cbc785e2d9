import "./trust.css";
import type { LedgerEntry } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { useProject } from "../shell/current-project.ts";
import { formatMoment } from "../text/format.ts";
import { Badge, type Tone } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Prose } from "../ui/prose.tsx";
import { useLedger } from "./queries.ts";

const TONES: Record<LedgerEntry["verdict"], Tone> = { confirmed: "green", refuted: "red", open: "neutral" };

export function LedgerTab(): ReactNode {
  const project = useProject();
  return (
    <Card title={`Settled in ${project.name}`}>
      <p className="card-note faint">
        <Prose text="Picking a side of a conflict records it here, as does `pilecheck ledger add`. A statement that goes against an entry is a finding." />
      </p>
      <Loaded query={useLedger(project.id)}>
        {(entries) => (
          <ul className="ledger" aria-label="Ledger">
            {entries.toReversed().map(({ id, at, claim, evidence, verdict, inForce }) => (
              <li key={id} className="card-note">
                <Badge tone={inForce ? TONES[verdict] : "neutral"}>
                  {inForce || verdict === "open" ? verdict : `was ${verdict}`}
                </Badge>{" "}
                <Prose text={claim} />
                <small>
                  <Prose text={evidence} /> · {formatMoment(at)} · <code>{id}</code>
                </small>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Card>
  );
}
