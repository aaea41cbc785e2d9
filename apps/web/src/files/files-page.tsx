import "./files.css";
import type { ReactNode } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { useFile } from "../api/projects.ts";
import { filePath } from "../findings/filters.ts";
import { ViewTabs } from "../findings/view-tabs.tsx";
import { useProject } from "../shell/current-project.ts";
import { formatBytes, plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { SelectField } from "../ui/select-field.tsx";
import { FileText } from "./file-text.tsx";

export function FilesPage(): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  const { files } = project.lastCompletedRun;
  const largestInstruction = files.filter(({ role }) => role === "instruction").sort((a, b) => b.claims - a.claims)[0];
  const shown = search.get("path") ?? (largestInstruction ?? files[0])?.path;

  return (
    <div className="files">
      <h1 className="visually-hidden">Files</h1>
      <div className="findings-tools">
        <ViewTabs />
        <div className="files-picker">
          <SelectField
            label="File"
            value={shown}
            options={files.map(({ path }) => [path, revealInvisible(path)])}
            onChange={(path) => navigate(filePath(project, path))}
          />
        </div>
      </div>
      <ul className="files-list rows" aria-label="Files">
        {files.map(({ path, role, claims, bytes }) => (
          <li key={path}>
            <Link to={filePath(project, path)} aria-current={path === shown || undefined}>
              <code>{revealInvisible(path)}</code>
              <small>
                {role} · {plural(claims, "claim")} · {formatBytes(bytes)}
              </small>
            </Link>
          </li>
        ))}
      </ul>
      <div className="files-detail" key={shown}>
        {shown === undefined ? (
          <Notice icon="folder" title="No files">
            The last audit found no memory pile here.
          </Notice>
        ) : (
          <File path={shown} />
        )}
      </div>
    </div>
  );
}

function File({ path }: { path: string }): ReactNode {
  return <Loaded query={useFile(useProject().id, path)}>{(file) => <FileText file={file} />}</Loaded>;
}
