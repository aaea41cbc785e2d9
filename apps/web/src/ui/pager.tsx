import type { ReactNode } from "react";

interface PagerProps {
  limit: number;
  offset: number;
  total: number;
  labels?: [back: string, on: string];
  onTurn: (offset: number) => void;
}

export function Pager({ limit, offset, total, labels = ["Previous", "Next"], onTurn }: PagerProps): ReactNode {
  if (offset === 0 && total <= limit) return null;
  const turn = (label: string, to: number, isEnd: boolean): ReactNode => (
    <button type="button" className="button" disabled={isEnd} onClick={() => onTurn(to)}>
      {label}
    </button>
  );
  return (
    <div className="pager">
      {turn(labels[0], offset - limit, offset === 0)}
      {turn(labels[1], offset + limit, offset + limit >= total)}
    </div>
  );
}
