import type { ReportFile } from "@pilecheck/server/api";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { filePath } from "../findings/filters.ts";
import { useProject } from "../shell/current-project.ts";
import { formatBytes, formatCount, plural } from "../text/format.ts";
import { revealInvisible } from "../text/invisible.ts";
import { Card } from "../ui/card.tsx";

const SHOWN = 8;

export function PileFiles({ files }: { files: ReportFile[] }): ReactNode {
  const project = useProject();
  const [showsAll, setShowsAll] = useState(false);
  const largestFirst = files.toSorted((a, b) => b.bytes - a.bytes);
  const toggle = files.length > SHOWN && (
    <button type="button" className="link" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? "Show the largest" : `Show all ${plural(files.length, "file")}`}
    </button>
  );

  return (
    <Card title="The pile" aside={toggle}>
      <table className="table">
        <thead>
          <tr>
            <th scope="col">File</th>
            <th scope="col" className="wide-only">
              Role
            </th>
            <th scope="col">Claims</th>
            <th scope="col">Size</th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? largestFirst : largestFirst.slice(0, SHOWN)).map(({ path, role, claims, bytes }) => (
            <tr key={path}>
              <th scope="row">
                <Link className="link" to={filePath(project, path)}>
                  <code>{revealInvisible(path)}</code>
                </Link>
              </th>
              <td className="wide-only faint">{role}</td>
              <td>{formatCount(claims)}</td>
              <td>{formatBytes(bytes)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
