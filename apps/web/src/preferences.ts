import { recall } from "./storage.ts";

// These belong to one browser, and change no finding.

export const THEMES = { system: "As the system", light: "Light", dark: "Dark" };

export function applyTheme(): void {
  document.documentElement.dataset.theme = recall("theme") ?? "system";
}

function fileLink(scheme: string): (path: string, line: number) => string {
  return (path, line) => {
    const segments = path.split(/[\\/]/).filter(Boolean).map(encodeURIComponent);
    return `${scheme}://file/${segments.join("/")}:${line}`;
  };
}

/** The browser hands these links to the editor, so the server starts no program. */
export const EDITORS = {
  vscode: { label: "VS Code", link: fileLink("vscode") },
  cursor: { label: "Cursor", link: fileLink("cursor") },
  windsurf: { label: "Windsurf", link: fileLink("windsurf") },
  zed: { label: "Zed", link: fileLink("zed") },
  idea: {
    label: "IntelliJ IDEA",
    link: (path: string, line: number): string => `idea://open?file=${encodeURIComponent(path)}&line=${line}`,
  },
};

export function editorLink(path: string, line = 1): string {
  const chosen = Object.entries(EDITORS).find(([id]) => id === recall("editor"))?.[1];
  return (chosen ?? EDITORS.vscode).link(path, line);
}
