import type { ReactNode } from "react";
import { SelectField } from "../ui/select-field.tsx";

interface PickerProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChange: (value: string) => void;
}

export function Picker({ label, value, options, onChange }: PickerProps): ReactNode {
  return (
    <div className="context-picker">
      <span className="faint" aria-hidden>
        {label}
      </span>
      <SelectField label={label} value={value} options={options} onChange={(option) => onChange(option ?? value)} />
    </div>
  );
}
