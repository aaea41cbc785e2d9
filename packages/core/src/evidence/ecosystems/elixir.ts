import { type Ecosystem, type Entry, scan, withCompatibleRanges } from "./ecosystem.ts";

function readMix(text: string): Entry[] {
  return withCompatibleRanges([
    ...scan(text, "floor", /\belixir: "(?<version>[^"\n]+)/g, "elixir"),
    ...scan(text, "dependency", /\{:(?<name>\w+),\s*(?:"(?<version>[^"\n]+))?/g),
  ]);
}

export const elixir: Ecosystem = {
  id: "Elixir",
  readers: [[/^mix\.exs$/, readMix]],
  lockfiles: [[/^mix\.lock$/, (text) => scan(text, "locked", /\{:hex, :(?<name>\w+), "(?<version>[^"\n]+)/g)]],
};
