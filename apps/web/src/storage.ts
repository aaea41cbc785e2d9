// A browser may refuse storage. Values then last as long as the tab does.
const unsaved = new Map<string, string>();

type Key = "token" | "theme" | "editor";

export function recall(key: Key): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`pilecheck.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(`pilecheck.${key}`, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}
