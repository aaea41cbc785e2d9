import type { Finding } from "@pilecheck/server/api";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type ReactNode, useEffect, useRef } from "react";
import { useOptionalProject } from "../shell/current-project.ts";
import { revealInvisible } from "../text/invisible.ts";
import { KIND_WORDING } from "../text/wording.ts";
import { type Filters, findingsPath } from "./filters.ts";
import { FindingRow } from "./finding-row.tsx";
import type { Triage } from "./use-triage.ts";
import { VIEWS } from "./views.ts";

interface FindingListProps {
  rows: (Finding | undefined)[];
  total: number;
  filters: Filters;
  triage: Triage;
  selectedId: string | undefined;
  /** Of the selected finding, or -1. */
  position: number;
  onScroll: (topRow: number) => void;
}

const ROW_HEIGHT = 84;
/** Scrolling is reported in steps of this many rows, so that the page around the list is not drawn at each. */
const SCROLL_STEP = 20;

function groupOf(finding: Finding | undefined, { group }: Filters): string | undefined {
  if (!finding || !group) return undefined;
  const [first] = finding.receipts;
  if (group === "kind") return KIND_WORDING[finding.kind].label;
  return first && "file" in first ? revealInvisible(first.file) : undefined;
}

/** Only the rows near the screen exist, however long the list is. */
export function FindingList(props: FindingListProps): ReactNode {
  const { rows, total, position, onScroll } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
  });
  const topRow = Math.round((virtual.range?.startIndex ?? 0) / SCROLL_STEP) * SCROLL_STEP;
  useEffect(() => onScroll(topRow), [onScroll, topRow]);
  useEffect(() => {
    if (position !== -1) virtual.scrollToIndex(position);
  }, [virtual, position]);

  return (
    <div className="findings-scroller" ref={scroller}>
      <ul aria-label="Findings" style={{ height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const finding = rows[index];
          return (
            <li
              key={index}
              ref={virtual.measureElement}
              data-index={index}
              aria-posinset={index + 1}
              aria-setsize={total}
              style={{ transform: `translateY(${start}px)` }}
            >
              {finding ? (
                <Entry {...props} finding={finding} above={rows[index - 1]} />
              ) : (
                <div style={{ height: ROW_HEIGHT - 1 }} />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function Entry(props: FindingListProps & { finding: Finding; above: Finding | undefined }): ReactNode {
  const { finding, above, filters, triage, selectedId } = props;
  const project = useOptionalProject();
  const group = groupOf(finding, filters);
  return (
    <>
      {group !== groupOf(above, filters) && <h2 className="findings-group truncate">{group}</h2>}
      <div className="findings-entry" data-tickable={finding.state !== "fixed"}>
        {finding.state !== "fixed" && (
          <label className="tick">
            <input
              type="checkbox"
              aria-label={`Select: ${finding.message}`}
              checked={triage.ticked.has(finding.id)}
              onChange={() => triage.toggle(finding)}
            />
          </label>
        )}
        <FindingRow
          finding={finding}
          to={findingsPath(project, filters, finding.id)}
          isSelected={finding.id === selectedId}
          showsState={VIEWS[filters.view].states.length > 1}
        />
      </div>
    </>
  );
}
