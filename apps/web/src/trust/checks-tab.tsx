import "./trust.css";
import type { CheckRow } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { useProject } from "../shell/current-project.ts";
import { formatCount, formatShare, plural } from "../text/format.ts";
import { Badge } from "../ui/badge.tsx";
import { Card } from "../ui/card.tsx";
import { Fault } from "../ui/fault.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Prose } from "../ui/prose.tsx";
import { SelectField } from "../ui/select-field.tsx";
import { CheckFindings } from "./check-findings.tsx";
import { useChecks, useSetLevel } from "./queries.ts";

const LEVELS: [CheckRow["level"], string][] = [
  ["on", "On"],
  ["shadow", "Shadow"],
  ["off", "Off"],
];

/** Checks that have found something here come first. Judging a finding or switching a level moves no row. */
function inOrder(checks: CheckRow[]): CheckRow[] {
  return checks.toSorted((a, b) => Number(a.since === null) - Number(b.since === null));
}

export function ChecksTab(): ReactNode {
  const project = useProject();
  return (
    <Card title={`Checks of ${project.name}`}>
      <p className="card-note faint">
        A check in shadow records its findings and counts them nowhere. It is offered for promotion after 14 days and 30
        decisions with at most 5% wrong.
      </p>
      <Loaded query={useChecks(project.id)}>
        {(checks) => (
          <table className="table checks">
            <thead>
              <tr>
                <th scope="col">Check</th>
                <th scope="col">Findings</th>
                <th scope="col">Wrong</th>
                <th scope="col">Level</th>
              </tr>
            </thead>
            <tbody>
              {inOrder(checks).map((check) => (
                <Check key={check.id} check={check} />
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
    </Card>
  );
}

function Check({ check }: { check: CheckRow }): ReactNode {
  const { id, finds, level, findings, decisions, wrong, advice } = check;
  const setLevel = useSetLevel(useProject().id, id);
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <tr>
        <th scope="row">
          <code>{id}</code> {advice === "warn" && <Badge tone="yellow">Over 10% wrong</Badge>}
          {advice === "promote" && (
            <button type="button" className="button" onClick={() => setLevel.mutate("on")}>
              Promote to on
            </button>
          )}
          <small className="wide-only">
            <Prose text={finds} />
          </small>
          <Fault error={setLevel.error} />
        </th>
        <td>
          {findings === 0 ? (
            <span className="faint">0</span>
          ) : (
            <button
              type="button"
              className="link"
              aria-label={`${plural(findings, "finding")} of ${id}`}
              aria-expanded={isOpen}
              onClick={() => setIsOpen(!isOpen)}
            >
              {formatCount(findings)} <Icon name="down" size={13} />
            </button>
          )}
        </td>
        <td>
          {decisions === 0 ? <span className="faint">–</span> : formatShare(wrong / decisions)}
          {decisions > 0 && <small>{`${formatCount(wrong)} of ${formatCount(decisions)}`}</small>}
        </td>
        <td>
          <SelectField
            label={`Level of ${id}`}
            value={setLevel.isPending ? setLevel.variables : level}
            options={LEVELS}
            onChange={(chosen) => chosen && setLevel.mutate(chosen)}
          />
        </td>
      </tr>
      {isOpen && findings > 0 && (
        <tr className="check-findings">
          <td colSpan={4}>
            <CheckFindings check={id} />
          </td>
        </tr>
      )}
    </>
  );
}
