import type { Tidy } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatCount, formatShare, plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Card } from "../ui/card.tsx";
import { Prose } from "../ui/prose.tsx";
import { RUNGS } from "./tidy-wording.ts";

const TOP_SECTIONS = 15;

export function TidyMeasures({ tidy }: { tidy: Tidy }): ReactNode {
  const figures = [
    ["Lines to prune", formatCount(tidy.linesPruned), `${formatShare(tidy.prunedShare)} of the pile`],
    ["Sections for a model", formatShare(tidy.sentShare), `of ${formatCount(tidy.sections)}; aim for 10 to 50%`],
    ["Preserved", formatShare(tidy.preservedShare), "aim for under 30%"],
    ["Mean reduction", formatShare(tidy.meanReduction), "of a changed section"],
  ];
  return (
    <dl className="card tidy-measures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong>{value}</strong> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function TidyScores({ tidy: { scores, suggestedThresholds } }: { tidy: Tidy }): ReactNode {
  const worst = scores.filter(({ archaeology, density }) => archaeology + density > 0).slice(0, TOP_SECTIONS);
  if (worst.length === 0) return null;
  return (
    <Card
      title="Highest scores"
      aside={<span className="count">{`${worst.length} of ${plural(scores.length, "section")}`}</span>}
    >
      <table className="table">
        <thead>
          <tr>
            <th>Section</th>
            <th>Archaeology</th>
            <th>Density</th>
          </tr>
        </thead>
        <tbody>
          {worst.map(({ file, line, heading, archaeology, density }) => (
            <tr key={`${line} ${file}`}>
              <td>
                <Prose text={heading} /> <span className="faint">{revealInvisible(`${file}:${line}`)}</span>
              </td>
              <td>{archaeology}</td>
              <td>{density}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {suggestedThresholds && (
        <p className="change faint">
          <span>
            <Prose text={`Suggested setting: \`"tidyThresholds": ${JSON.stringify(suggestedThresholds)}\``} />
          </span>
        </p>
      )}
    </Card>
  );
}

export function TidyRemarks({ title, remarks }: { title: string; remarks: Tidy["kept"] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <details className="card change">
      <summary>
        {title} <span className="count">{formatCount(remarks.length)}</span>
      </summary>
      <ul className="change-reasons">
        {remarks.map(({ file, line, rung, reason }) => (
          <li key={`${line} ${file} ${reason}`}>
            <Prose text={`${file}:${line}${rung ? ` (${RUNGS[rung].toLowerCase()})` : ""}: ${reason}`} />
          </li>
        ))}
      </ul>
    </details>
  );
}
