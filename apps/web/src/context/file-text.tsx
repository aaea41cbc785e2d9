import type { AgentLoad, LoadedFile, TextPart } from "@pilecheck/server/api";
import { Fragment, type ReactNode } from "react";
import { formatBytes, plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Card } from "../ui/card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { useLoadedText } from "./queries.ts";
import { shortPath } from "./status.tsx";
import { shownRange, textLines } from "./text-lines.ts";

const MAX_LINES = 2000;

interface FileTextProps {
  projectId: string;
  agent: AgentLoad;
  folder: string;
  file: LoadedFile;
}

export function FileText({ projectId, agent, folder, file }: FileTextProps): ReactNode {
  const text = useLoadedText(projectId, { agent: agent.agent, folder, file: file.path });
  const loss = file.cut
    ? `${agent.name} ${file.cut.certain ? "stops" : "may stop"} here, and ${formatBytes(file.cut.lostBytes)} is lost: ${file.why}.`
    : `${agent.name} never loads this file: ${file.why}.`;
  return (
    <Card title={`Text of ${shortPath(file.path)}`}>
      <Loaded query={text}>
        {(parts) => <Lines key={`${agent.agent} ${folder} ${file.path}`} parts={parts} loss={loss} />}
      </Loaded>
    </Card>
  );
}

/** Scrolls the text alone, where scrollIntoView would move the page too. */
function showCut(mark: HTMLElement | null): void {
  const box = mark?.parentElement;
  if (mark && box) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

function Lines({ parts, loss }: { parts: TextPart[]; loss: string }): ReactNode {
  const lines = textLines(parts);
  const shown = lines.slice(...shownRange(lines, MAX_LINES));
  const firstLost = lines.find(({ fate }) => fate === "lost");
  if (lines.length === 0) return <p className="context-note faint">This file is empty, or counts for its size only.</p>;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <div className="file-text" tabIndex={0}>
        {shown.map((line, at) => (
          <Fragment key={at}>
            {line === firstLost && (
              <p className="file-cut" role="note" ref={showCut}>
                {revealInvisible(loss)}
              </p>
            )}
            <code data-line={line.number} data-fate={line.fate}>
              {line.fate === "loaded" ? revealInvisible(line.text) : <del>{revealInvisible(line.text)}</del>}
            </code>
          </Fragment>
        ))}
      </div>
      {parts.some(({ fate }) => fate === "stripped") && (
        <p className="context-note faint">Frontmatter and comments that are struck out are removed before loading.</p>
      )}
      {shown.length < lines.length && (
        <p className="context-note faint">{plural(lines.length - shown.length, "more line")} not shown.</p>
      )}
    </>
  );
}
