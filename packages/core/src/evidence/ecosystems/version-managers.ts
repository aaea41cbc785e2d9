import { parseToml, tableAt, textOf } from "../manifest-data.ts";
import { type Ecosystem, type Entry, scan } from "./ecosystem.ts";

async function readMise(text: string): Promise<Entry[]> {
  return Object.entries(tableAt(await parseToml(text), "tools")).map(([name, value]) => ({
    role: "pin",
    name,
    version: textOf(value) ?? textOf(tableAt(value).version),
  }));
}

export const versionManagers: Ecosystem = {
  id: "version managers",
  readers: [
    [/^\.tool-versions$/, (text) => scan(text, "pin", /^(?<name>[\w-]+) +(?:[a-z]+-)?(?<version>\d[\d.]*)/gm)],
    [/^\.?mise\.toml$/, readMise],
  ],
};
