import type { FileView } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { findingPath } from "../findings/filters.ts";
import { editorLink } from "../preferences.ts";
import { useProject } from "../shell/current-project.ts";
import { formatCount, plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { GradeMark } from "../trust/grades.tsx";
import { Icon } from "../ui/icon.tsx";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { SeverityIcon } from "../ui/severity-icon.tsx";
import { type AnnotatedLine, annotate } from "./margin.ts";

const LINES_AT_ONCE = 2000;

export function FileText({ file }: { file: FileView }): ReactNode {
  const [showsClaims, setShowsClaims] = useState(true);
  const [limit, setLimit] = useState(LINES_AT_ONCE);
  const lines = annotate(file);

  return (
    <article aria-label="Selected file">
      <header className="file-header">
        <h2>{revealInvisible(file.path)}</h2>
        <span className="faint">{plural(file.findings.total, "finding")}</span>
        <label className="choice">
          <input type="checkbox" checked={showsClaims} onChange={() => setShowsClaims(!showsClaims)} /> Show claims
        </label>
        <a className="button" href={editorLink(file.absolutePath)}>
          <Icon name="external" /> Open in editor
        </a>
      </header>
      {file.text === "" ? (
        <Notice icon="file" title="No text to show">
          This file is empty, or counts for its size only.
        </Notice>
      ) : (
        <div className="file-lines">
          {lines.slice(0, limit).map((line) => (
            <Line key={line.number} line={showsClaims ? line : { ...line, claims: [] }} />
          ))}
        </div>
      )}
      {lines.length > limit && (
        <button type="button" className="button file-more" onClick={() => setLimit(limit + LINES_AT_ONCE)}>
          Show more ({formatCount(lines.length - limit)} lines left)
        </button>
      )}
    </article>
  );
}

function Line({ line: { number, text, findings, claims } }: { line: AnnotatedLine }): ReactNode {
  const project = useProject();
  return (
    <div className="file-line" data-tone={findings[0]?.severity}>
      <code data-line={number}>
        <span>{revealInvisible(text)}</span>
      </code>
      <div className="file-margin">
        {findings.map((finding) => (
          <Link key={finding.id} className="file-finding" to={findingPath(project, finding)}>
            <SeverityIcon severity={finding.severity} />
            <span>
              <Prose text={finding.message} />
            </span>
          </Link>
        ))}
        {[...claims.entries()].map(([position, { type, words, grade, evidence }]) => (
          <span key={position} className="file-claim">
            <b>{type.replaceAll("-", " ")}</b> {revealInvisible(words)} <GradeMark grade={grade} />
            {evidence && !findings.some(({ message }) => message === evidence) && `: ${revealInvisible(evidence)}`}
          </span>
        ))}
      </div>
    </div>
  );
}
