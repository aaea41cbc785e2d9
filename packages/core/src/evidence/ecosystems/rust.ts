import { parseToml, tableAt, textOf } from "../manifest-data.ts";
import { type Ecosystem, type Entry, entry, scan, tomlLockfile } from "./ecosystem.ts";

const SECTIONS = ["dependencies", "dev-dependencies", "build-dependencies"];

function dependencyOf([name, value]: [string, unknown]): Entry {
  const version = textOf(value) ?? textOf(tableAt(value).version);
  // A bare version is a caret range to Cargo.
  return { role: "dependency", name, version, range: version?.replace(/^\d/, "^$&").replaceAll(",", " ") };
}

async function readCargo(text: string): Promise<Entry[]> {
  const manifest = await parseToml(text);
  const own = { ...tableAt(manifest, "package"), ...tableAt(manifest, "workspace", "package") };
  const scopes = [manifest, manifest.workspace, ...Object.values(tableAt(manifest, "target"))];
  return [
    ...entry("own", own.name ?? "", textOf(own.version) ?? ""),
    ...entry("floor", "rust", own["rust-version"], `>=${own["rust-version"]}`),
    ...entry("pin", "rust edition", own.edition),
    ...scopes.flatMap((scope) =>
      SECTIONS.flatMap((section) => Object.entries(tableAt(scope, section)).map(dependencyOf)),
    ),
  ];
}

export const rust: Ecosystem = {
  id: "Rust",
  readers: [
    [/^Cargo\.toml$/, readCargo],
    [/^rust-toolchain(?:\.toml)?$/, (text) => scan(text, "pin", /^(?:channel *= *")?(?<version>\d[\d.]*)/gm, "rust")],
  ],
  lockfiles: [[/^Cargo\.lock$/, tomlLockfile]],
};
