import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";

interface SelectFieldProps<Option extends string> {
  label: string;
  value: Option | undefined;
  options: [value: Option, label: string][];
  /** The words for choosing none, if that is possible. */
  none?: string;
  onChange: (option: Option | undefined) => void;
}

export function SelectField<Option extends string>(props: SelectFieldProps<Option>): ReactNode {
  const { label, value, options, none, onChange } = props;
  return (
    <span className="select-field">
      <select
        className="field"
        aria-label={label}
        value={value ?? ""}
        onChange={(event) => onChange(options.find(([option]) => option === event.target.value)?.[0])}
      >
        {none && <option value="">{none}</option>}
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
      <Icon name="down" size={13} />
    </span>
  );
}
