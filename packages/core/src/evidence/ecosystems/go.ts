import { atLeast, type Ecosystem, type Entry, scan } from "./ecosystem.ts";

function readModule(text: string): Entry[] {
  const modules = scan(text, "dependency", /^(?:require)?[ \t]+(?<name>[\w.~/-]+) v(?<version>\d[\d.]*)\S*$/gm);
  return [
    ...atLeast(scan(text, "floor", /^go (?<version>\d[\d.]*)/gm, "go")),
    ...scan(text, "pin", /^toolchain go(?<version>\d[\d.]*)/gm, "go toolchain"),
    ...modules,
    // People call a module by its last name.
    ...modules.map((module) => ({ ...module, name: module.name.replace(/[/.]v\d+$/, "").replace(/.*\//, "") })),
  ];
}

export const go: Ecosystem = { id: "Go", readers: [[/^go\.mod$/, readModule]] };
