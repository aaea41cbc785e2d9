import { captures } from "../../text/captures.ts";
import { folderOf, joinPath } from "../../tree/paths.ts";
import { withoutComments } from "../words/comments.ts";
import type { Analyzer, ModuleFile, SourceFile } from "./analyzer.ts";

const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;

function nameAt(path: string): string {
  return path.replace(/\.[cm]?[jt]sx?$/, "").replace(/\/index$/, "");
}

function moduleOf({ path, text }: SourceFile): ModuleFile {
  const imports = captures(withoutComments(path, text), SPECIFIER).map((specifier) =>
    nameAt(specifier.startsWith(".") ? joinPath(folderOf(path), specifier) : specifier),
  );
  return { path, name: nameAt(path), imports };
}

export const javascript: Analyzer = {
  language: "TypeScript and JavaScript",
  extensions: [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"],
  analyze: (files) => files.map(moduleOf),
};
