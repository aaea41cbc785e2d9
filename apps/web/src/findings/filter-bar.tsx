import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useOptionalProject } from "../shell/current-project.ts";
import { revealInvisible } from "../text/invisible.ts";
import { KIND_WORDING, KINDS, SEVERITY_WORDING } from "../text/wording.ts";
import { SearchField } from "../ui/search-field.tsx";
import { SelectField } from "../ui/select-field.tsx";
import { type Filters, findingsPath, GROUPS } from "./filters.ts";
import { KeyHelp } from "./key-help.tsx";
import { VIEWS } from "./views.ts";

export function FilterBar({ filters }: { filters: Filters }): ReactNode {
  const project = useOptionalProject();
  const navigate = useNavigate();
  const narrow = (change: Partial<Filters>): void => {
    void navigate(findingsPath(project, { ...filters, ...change }), { replace: true });
  };
  const paths = project?.lastCompletedRun.files.map(({ path }) => path) ?? [];
  const files = [...new Set(filters.file ? [...paths, filters.file] : paths)];

  return (
    <div className="filter-bar">
      <SearchField label="Search findings" value={filters.q ?? ""} onChange={(q) => narrow({ q })} />
      <SelectField
        label="Kind"
        none="Any kind"
        value={filters.kind}
        options={KINDS.map((kind) => [kind, KIND_WORDING[kind].label])}
        onChange={(kind) => narrow({ kind })}
      />
      <SelectField
        label="Severity"
        none="Any severity"
        value={filters.severity}
        options={VIEWS[filters.view].severities.map((severity) => [severity, SEVERITY_WORDING[severity].label])}
        onChange={(severity) => narrow({ severity })}
      />
      {files.length > 0 && (
        <SelectField
          label="File"
          none="Any file"
          value={filters.file}
          options={files.map((file) => [file, revealInvisible(file)])}
          onChange={(file) => narrow({ file })}
        />
      )}
      <SelectField
        label="Grouping"
        none="Worst first"
        value={filters.group}
        options={GROUPS.map((group) => [group, `Group by ${group}`])}
        onChange={(group) => narrow({ group })}
      />
      <KeyHelp />
    </div>
  );
}
