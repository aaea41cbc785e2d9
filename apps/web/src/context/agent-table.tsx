import type { AgentLoad } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { revealInvisible } from "../text/invisible.ts";
import { Card } from "../ui/card.tsx";
import { StatusBadge, shortPath } from "./status.tsx";

export function AgentTable({ agents }: { agents: AgentLoad[] }): ReactNode {
  const columns = agents.map(({ agent, items }) => ({
    agent,
    byPath: new Map(items.map((file) => [file.path, file])),
  }));
  const paths = [...(columns[0]?.byPath.keys() ?? [])];
  return (
    <Card title="Which agent sees which file">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <div className="agent-table" tabIndex={0}>
        <table className="table">
          <thead>
            <tr>
              <th scope="col">File</th>
              {agents.map(({ agent, name }) => (
                <th key={agent} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {paths.map((path) => (
              <tr key={path}>
                <th scope="row">{revealInvisible(shortPath(path))}</th>
                {columns.map(({ agent, byPath }) => {
                  const file = byPath.get(path);
                  return (
                    <td key={agent} title={file?.why ?? undefined}>
                      {file && <StatusBadge file={file} />}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
