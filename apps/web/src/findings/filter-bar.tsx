import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { useProject } from "../shell/current-project.ts";
import { KIND_WORDING, KINDS, SEVERITY_WORDING } from "../text/wording.ts";
import { Icon } from "../ui/icon.tsx";
import { SearchField } from "../ui/search-field.tsx";
import { type Filters, findingsPath } from "./filters.ts";
import { VIEWS } from "./views.ts";

export function FilterBar({ filters }: { filters: Filters }): ReactNode {
  const project = useProject();
  const navigate = useNavigate();
  const narrow = (change: Partial<Filters>): void => {
    void navigate(findingsPath(project, { ...filters, ...change }), { replace: true });
  };

  return (
    <div className="filter-bar">
      <SearchField label="Search findings" value={filters.q ?? ""} onChange={(q) => narrow({ q })} />
      <FilterSelect
        name="Kind"
        value={filters.kind}
        options={KINDS}
        wording={KIND_WORDING}
        onChange={(kind) => narrow({ kind })}
      />
      <FilterSelect
        name="Severity"
        value={filters.severity}
        options={VIEWS[filters.view].severities}
        wording={SEVERITY_WORDING}
        onChange={(severity) => narrow({ severity })}
      />
    </div>
  );
}

interface FilterSelectProps<Option extends string> {
  name: string;
  value: Option | undefined;
  options: Option[];
  wording: Record<Option, { label: string }>;
  onChange: (option: Option | undefined) => void;
}

function FilterSelect<Option extends string>(props: FilterSelectProps<Option>): ReactNode {
  const { name, value, options, wording, onChange } = props;
  return (
    <span className="select-field">
      <select
        className="field"
        aria-label={name}
        value={value ?? ""}
        onChange={(event) => onChange(options.find((option) => option === event.target.value))}
      >
        <option value="">Any {name.toLowerCase()}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {wording[option].label}
          </option>
        ))}
      </select>
      <Icon name="down" size={13} />
    </span>
  );
}
