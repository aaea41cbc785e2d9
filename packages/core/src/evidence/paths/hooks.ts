import { type Node, parseTree } from "jsonc-parser";
import { INTERPRETER } from "../../claims/references/command-paths.ts";
import { isPathLike, isSourceFile } from "../../claims/references/path-shapes.ts";
import { split, unwrapped } from "../../claims/references/shell.ts";
import type { Removal } from "../../git/history.ts";
import type { PileFile } from "../../pile/pile.ts";
import type { Span } from "../../text/span.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { folderOf, isConfined, joinPath } from "../../tree/paths.ts";
import { readTexts, type Tree } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { isHidden } from "./look-ups.ts";
import { fatesOf } from "./past.ts";

export interface HookScript {
  /** The settings, which are no part of the pile but are quoted like one of its files. */
  file: PileFile;
  span: Span;
  path: string;
  status: "found" | "hidden" | "absent";
  removal?: Removal | undefined;
}

export const HOOK_SETTINGS = [
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".codex/hooks.json",
  ".cursor/hooks.json",
  ".gemini/settings.json",
];
const PROJECT_FOLDER = /\$\{?\w+_PROJECT_DIR(?::-[^}]*)?\}?\/|\$\(git rev-parse --show-toplevel\)\//g;
/** A command that changes folder, or tests for its script first, may be right without it. */
const GUARDED = /(?:^|[\s;&(])(?:cd|if|test|\[\[?) /;

function commandsIn(node: Node | undefined, isInHooks = false): Node[] {
  const [key, value] = node?.type === "property" ? (node.children ?? []) : [];
  if (isInHooks && key?.value === "command" && value?.type === "string") return [value];
  return (node?.children ?? []).flatMap((child) => commandsIn(child, isInHooks || key?.value === "hooks"));
}

function scriptsRunBy(command: string): string[] {
  if (GUARDED.test(command)) return [];
  const text = command.replace(/["']/g, "").replace(PROJECT_FOLDER, "./");
  return split({ text, start: 0 }).flatMap((all) => {
    const [program = "", ...rest] = unwrapped(all).map((word) => word.text);
    const script = INTERPRETER.test(program) ? rest.find((word) => word !== "run") : program;
    const isScript = script && isPathLike(script) && !script.includes("$") && script.includes("/");
    return isScript && (isSourceFile(script) || script.includes("hooks/")) && isConfined(joinPath(script))
      ? [joinPath(script)]
      : [];
  });
}

export function asPileFile(path: string, text: string): PileFile {
  const traits = { origin: "project", role: "instruction", loading: "start", isProcedure: false } as const;
  return { ...traits, path, text, links: [], folder: "", agents: [], bytes: text.length, imports: [] };
}

/** The hooks' settings, their folders, and every file of the project that one of their commands names. */
export async function hookFiles(tree: Tree, index: FileIndex): Promise<string[]> {
  const settings = await readTexts(tree, HOOK_SETTINGS);
  const named = [...settings].flatMap(([source, text]) =>
    commandsIn(parseTree(text))
      .flatMap(({ value }) =>
        String(value)
          .replace(/["']/g, "")
          .replace(PROJECT_FOLDER, "./")
          .split(/[\s;&|()<>]+/),
      )
      .flatMap((word) => [joinPath(word), joinPath(folderOf(source), word)])
      .filter((path) => isConfined(path) && (index.has(path) ? !index.isFolder(path) : !index.isListed(path))),
  );
  const folders = HOOK_SETTINGS.map((path) => `${folderOf(path)}/hooks/`);
  const kept = index.files.filter((path) => folders.some((folder) => path.startsWith(folder)));
  return [...settings.keys(), ...named, ...kept];
}

/** The project's files that its agents' hooks run. */
export async function hookScripts(gathering: Gathering): Promise<HookScript[]> {
  const { tree, index } = gathering;
  const settings = await readTexts(
    tree,
    HOOK_SETTINGS.filter((path) => index.has(path)),
  );
  const scripts = [...settings].flatMap(([source, text]) => {
    const file = asPileFile(source, text);
    return commandsIn(parseTree(text)).flatMap(({ value, offset, length }) =>
      scriptsRunBy(String(value)).flatMap((path): HookScript[] => {
        const start = text.indexOf(path, offset);
        if (start === -1 || start > offset + length) return [];
        const isThere = index.has(path) || index.has(joinPath(folderOf(source), path));
        const status = isThere ? "found" : isHidden(path, index) ? "hidden" : "absent";
        return [{ file, span: { start, end: start + path.length }, path, status }];
      }),
    );
  });
  const fates = await fatesOf(
    scripts.flatMap(({ path, status }) => (status === "absent" ? path : [])),
    gathering,
  );
  return scripts.map((script) => ({ ...script, removal: fates.get(script.path) }));
}
