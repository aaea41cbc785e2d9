import { findNodeAtLocation, type ParseError, parseTree } from "jsonc-parser";
import type { Span } from "../text/span.ts";
import { readTexts } from "../tree/tree.ts";
import type { Gathering } from "./source.ts";

export interface PackageManifest {
  path: string;
  text: string;
  /** Where each script's name stands. Undefined when the file does not parse. */
  scripts: Map<string, Span> | undefined;
}

function scriptsOf(text: string): PackageManifest["scripts"] {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors.length > 0) return undefined;
  const keys = (findNodeAtLocation(root, ["scripts"])?.children ?? []).flatMap(({ children }) => children?.[0] ?? []);
  return new Map(
    keys.map(({ value, offset, length }) => [String(value), { start: offset + 1, end: offset + length - 1 }]),
  );
}

/** Every package.json of the project, read only when the pile runs a script. */
export async function packageManifests({ facts, index, tree, skip }: Gathering): Promise<PackageManifest[]> {
  if (!facts.references.some(({ type }) => type === "script")) return [];
  const paths = index.endingIn("package.json");
  const texts = await readTexts(tree, paths);
  return paths.map((path) => {
    const text = texts.get(path) ?? "";
    const scripts = scriptsOf(text);
    if (!scripts) skip(`scripts of ${path}`, "it cannot be read as JSON");
    return { path, text, scripts };
  });
}
