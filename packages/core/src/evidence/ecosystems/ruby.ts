import { type Ecosystem, type Entry, scan, versionFile, withCompatibleRanges } from "./ecosystem.ts";

const GEM = /^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]["'](?<name>[\w.-]+)["'](?:, *["'](?<version>[^"'\n]+))?/gm;

function readGems(text: string): Entry[] {
  return withCompatibleRanges([
    ...scan(text, "dependency", GEM),
    ...scan(text, "pin", /^ruby ["'](?<version>[^"'\n]+)/gm, "ruby"),
    ...scan(text, "floor", /required_ruby_version *= *["'](?<version>[^"'\n]+)/g, "ruby"),
  ]);
}

export const ruby: Ecosystem = {
  id: "Ruby",
  readers: [
    [/^Gemfile$|\.gemspec$/, readGems],
    [/^\.ruby-version$/, versionFile("ruby")],
  ],
  lockfiles: [[/^Gemfile\.lock$/, (text) => scan(text, "locked", /^ {4}(?<name>[\w.-]+) \((?<version>\d[\d.]*)/gm)]],
};
