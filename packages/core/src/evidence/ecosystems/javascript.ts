import { parse } from "jsonc-parser";
import { parseYaml } from "../../text/yaml.ts";
import { parseJson } from "../commands/parsers.ts";
import { tableAt, textOf } from "../manifest-data.ts";
import { type Ecosystem, type Entry, entry, scan, versionFile } from "./ecosystem.ts";

const SECTIONS = ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];

/** A tool that has its settings here is in use, though an editor or `npx` may bring it. */
const CONFIGURED_TOOLS = ["prettier"];

function entriesOf(role: Entry["role"], table: object): Entry[] {
  return Object.entries(table).map(([name, version]) => ({ role, name, version: textOf(version) }));
}

function readPackage(text: string): Entry[] {
  const manifest = tableAt(parseJson(text));
  const [manager, version] = textOf(manifest.packageManager)?.split(/[@+]/) ?? [];
  return [
    ...entry("own", manifest.name ?? "", manifest.version ?? ""),
    ...entry("pin", manager, version),
    ...entriesOf("floor", tableAt(manifest, "engines")),
    ...entriesOf("pin", tableAt(manifest, "volta")),
    ...SECTIONS.flatMap((section) => entriesOf("dependency", tableAt(manifest, section))),
    ...CONFIGURED_TOOLS.filter((name) => name in manifest).map((name): Entry => ({ role: "dependency", name })),
    ...entriesOf("dependency", tableAt(manifest, "workspaces", "catalog")),
  ];
}

async function readCatalogs(text: string): Promise<Entry[]> {
  if (!text.includes("catalog")) return [];
  const workspace = await parseYaml(text);
  const catalogs = [tableAt(workspace, "catalog"), ...Object.values(tableAt(workspace, "catalogs"))];
  return catalogs.flatMap((catalog) => entriesOf("dependency", tableAt(catalog)));
}

function readDeno(text: string): Entry[] {
  const specifiers = Object.values(tableAt(parse(text), "imports")).join("\n");
  return scan(specifiers, "dependency", /^(?:npm|jsr):(?<name>@?[^@\n]+)(?:@(?<version>[^/\n]+))?/gm);
}

export const javascript: Ecosystem = {
  id: "JavaScript",
  readers: [
    [/^package\.json$/, readPackage],
    [/^pnpm-workspace\.yaml$/, readCatalogs],
    [/^deno\.jsonc?$/, readDeno],
    [/^\.(?:nvmrc|node-version)$/, versionFile("node")],
    [/^\.bun-version$/, versionFile("bun")],
  ],
  lockfiles: [
    [
      /^package-lock\.json$/,
      (text) => scan(text, "locked", /"node_modules\/(?<name>[^"\n]+)": \{\s+"version": "(?<version>[^"\n]+)"/g),
    ],
    [/^pnpm-lock\.yaml$/, (text) => scan(text, "locked", /^ {2}['/]?(?<name>@?[\w./-]+)@(?<version>\d[\d.]*)/gm)],
    [/^yarn\.lock$/, (text) => scan(text, "locked", /^"?(?<name>@?[\w./-]+)@.*\n +version:? "?(?<version>[\d.]+)/gm)],
  ],
};
