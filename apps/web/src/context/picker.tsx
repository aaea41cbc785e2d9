import type { ReactNode } from "react";
import { Icon } from "../ui/icon.tsx";

interface PickerProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange: (value: string) => void;
}

export function Picker({ label, value, options, onChange }: PickerProps): ReactNode {
  return (
    <label className="context-picker">
      <span className="faint">{label}</span>
      <span className="select-field">
        <select className="field" value={value} onChange={(event) => onChange(event.target.value)}>
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
        <Icon name="down" size={13} />
      </span>
    </label>
  );
}
