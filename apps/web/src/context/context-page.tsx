import "./context.css";
import type { Load } from "@pilecheck/server/api";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { useProject } from "../shell/current-project.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { AgentTable } from "./agent-table.tsx";
import { Budget } from "./budget.tsx";
import { FileText } from "./file-text.tsx";
import { LoadOrder } from "./load-order.tsx";
import { MemoryFolderList } from "./memory-folder-list.tsx";
import { Picker } from "./picker.tsx";
import { useLoad } from "./queries.ts";

export function ContextPage(): ReactNode {
  const { id } = useProject();
  const [search] = useSearchParams();
  const load = useLoad(id, search.get("folder") ?? "");
  return (
    <Page title="Context" lead="What each agent really loads, what is silently cut, and what it costs.">
      <Loaded query={load}>{(data) => <AgentContext projectId={id} load={data} />}</Loaded>
      <MemoryFolderList projectId={id} />
    </Page>
  );
}

function AgentContext({ projectId, load }: { projectId: string; load: Load }): ReactNode {
  const [search, setSearch] = useSearchParams();
  // From the address itself, since `search` lags behind it until the last choice has been drawn.
  function choose(changes: Record<string, string>): void {
    const chosen = { ...Object.fromEntries(new URLSearchParams(window.location.search)), ...changes };
    setSearch(Object.entries(chosen).filter(([, value]) => value !== ""));
  }
  const agent = load.agents.find((each) => each.agent === search.get("agent")) ?? load.agents[0];
  if (!agent) {
    return (
      <Notice icon="file" title="No agent is in use here">
        Neither the project nor your home folder has a file that an agent loads by itself.
      </Notice>
    );
  }
  const { items } = agent;
  const file = items.find(({ path }) => path === search.get("file")) ?? items.find(({ cut }) => cut) ?? items[0];
  return (
    <>
      <div className="context-pickers">
        <Picker
          label="Agent"
          value={agent.agent}
          options={load.agents.map((each) => [each.agent, each.name])}
          onChange={(value) => choose({ agent: value, file: "" })}
        />
        <Picker
          label="Starting folder"
          value={load.folder}
          options={[...new Set([...load.folders, load.folder])].map((folder) => [
            folder,
            folder || "The project's root",
          ])}
          onChange={(value) => choose({ folder: value, file: "" })}
        />
        <p className="faint">
          Loading rules as of {load.rulesAsOf}
          {agent.reported && ", known from third parties only"}
        </p>
      </div>
      <Budget agent={agent} windowBytes={load.windowBytes} />
      {file && (
        <div className="context-files">
          <LoadOrder items={items} selected={file} onSelect={(path) => choose({ file: path })} />
          <FileText projectId={projectId} agent={agent} folder={load.folder} file={file} />
        </div>
      )}
      {file && <AgentTable agents={load.agents} />}
    </>
  );
}
