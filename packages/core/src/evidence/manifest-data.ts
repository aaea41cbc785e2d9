// A manifest may hold anything, so these answer with nothing where the data has another shape.

export type Table = Record<string, unknown>;

/** The table at this path of keys, or an empty one. */
export function tableAt(value: unknown, ...keys: string[]): Table {
  const found = keys.reduce<unknown>((table, key) => (table as Table | null | undefined)?.[key], value);
  return typeof found === "object" && found !== null ? (found as Table) : {};
}

export function keysAt(data: unknown, ...keys: string[]): string[] {
  return Object.keys(tableAt(data, ...keys));
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** A value that may be one text or a list of them. */
export function textsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

export async function parseToml(text: string): Promise<Table> {
  return (await import("smol-toml")).parse(text);
}
