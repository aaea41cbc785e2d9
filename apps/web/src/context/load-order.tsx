import type { LoadedFile } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { formatBytes, formatCount } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Card } from "../ui/card.tsx";
import { StatusBadge, shortPath } from "./status.tsx";

interface LoadOrderProps {
  items: LoadedFile[];
  selected: LoadedFile;
  onSelect: (path: string) => void;
}

export function LoadOrder(props: LoadOrderProps): ReactNode {
  return (
    <Card title="Files and imports, in order">
      <div className="load-order">
        <Branch {...props} parent={null} />
      </div>
    </Card>
  );
}

function Branch({ parent, ...props }: LoadOrderProps & { parent: string | null }): ReactNode {
  const { items, selected, onSelect } = props;
  const children = items.filter(({ importedBy }) => importedBy === parent);
  if (children.length === 0) return null;
  return (
    <ol aria-label={parent === null ? undefined : `Imported by ${parent}`}>
      {children.map((file) => (
        <li key={file.path}>
          <button type="button" aria-pressed={file === selected} title={file.path} onClick={() => onSelect(file.path)}>
            <span>{revealInvisible(shortPath(file.path))}</span>
            <StatusBadge file={file} />
            <small className="faint">{revealInvisible(detailsOf(file))}</small>
          </button>
          <Branch {...props} parent={file.path} />
        </li>
      ))}
    </ol>
  );
}

function detailsOf({ bytes, estimatedTokens, why }: LoadedFile): string {
  const size = bytes > 0 && `${formatBytes(bytes)}, about ${formatCount(estimatedTokens)} tokens`;
  return [size, why].filter(Boolean).join(" · ");
}
