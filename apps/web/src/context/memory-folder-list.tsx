import type { ReactNode } from "react";
import { plural } from "../text/format.ts";
import { Banner } from "../ui/banner.tsx";
import { Card } from "../ui/card.tsx";
import { useAttachment, useMemoryFolders } from "./queries.ts";

const MAX_NAMED_NOTES = 4;

export function MemoryFolderList({ projectId }: { projectId: string }): ReactNode {
  const folders = useMemoryFolders(projectId);
  const attachment = useAttachment(projectId);
  const { shared, unmatched = [] } = folders.data ?? {};
  const error = attachment.error ?? folders.error;
  if (!shared && unmatched.length === 0 && !error) return null;
  return (
    <Card title="Memory folders">
      {error && <Banner tone="red">{error.message}</Banner>}
      {shared && (
        <Banner tone="yellow">
          This project shares {shared.path} with {shared.projects.join(" and ")}, so Claude Code mixes their notes.
        </Banner>
      )}
      {unmatched.length > 0 && (
        <p className="context-note faint">
          These belong to no project that you have added. If this one left a folder behind when it was renamed or moved,
          attach it to have its notes audited here. Claude Code loads them only once you move them.
        </p>
      )}
      <ul className="rows memory-folders">
        {unmatched.map(({ name, path, notes, attached }) => (
          <li key={name}>
            <span title={path}>
              {name}
              <small className="faint">
                {plural(notes.length, "note")}: {notes.slice(0, MAX_NAMED_NOTES).join(", ")}
                {notes.length > MAX_NAMED_NOTES && ", …"}
              </small>
            </span>
            <button
              type="button"
              className="button"
              disabled={attachment.isPending}
              onClick={() => attachment.mutate({ name, attached: !attached })}
            >
              {attached ? "Detach" : "Attach"}
            </button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
