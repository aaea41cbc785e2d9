import { type ReactNode, useState } from "react";
import { applyTheme, EDITORS, THEMES } from "../preferences.ts";
import { recall, remember } from "../storage.ts";
import { Card } from "../ui/card.tsx";
import { SelectField } from "../ui/select-field.tsx";

export function BrowserTab(): ReactNode {
  const editors = Object.entries(EDITORS).map(([id, { label }]): [string, string] => [id, label]);
  return (
    <Card title="Kept in this browser">
      <ul className="rows">
        <Preference name="theme" label="Theme" meaning="Light or dark" options={Object.entries(THEMES)} />
        <Preference name="editor" label="Editor" meaning="Where “Open in editor” leads" options={editors} />
      </ul>
    </Card>
  );
}

interface PreferenceProps {
  name: "theme" | "editor";
  label: string;
  meaning: string;
  options: [string, string][];
}

function Preference({ name, label, meaning, options }: PreferenceProps): ReactNode {
  const [value, setValue] = useState(recall(name) ?? options[0]?.[0]);

  function choose(option = ""): void {
    remember(name, option);
    setValue(option);
    applyTheme();
  }

  return (
    <li className="item">
      <span>
        <strong>{label}</strong>
        <small>{meaning}</small>
      </span>
      <SelectField label={label} value={value} options={options} onChange={choose} />
    </li>
  );
}
