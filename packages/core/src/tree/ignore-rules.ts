import ignore, { type Ignore } from "ignore";
import { folderOf } from "./paths.ts";

/** The longest run of plain characters in a rule, which any path that the rule matches must hold. */
function clueOf(rule: string): string {
  const runs = rule.replace(/[[\\].*/s, "").match(/[\w.-]+/g) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), "");
}

/** One .gitignore. Few paths hold a clue, and trying every rule on the others would be most of a listing's cost. */
function matcherOf(text: string): (path: string) => ReturnType<Ignore["test"]> | undefined {
  const lines = text.split("\n").filter((line) => line.trim() !== "" && !line.startsWith("#"));
  const clues = new RegExp(lines.map((line) => clueOf(line).replaceAll(".", "\\.")).join("|"));
  let rules: Ignore | undefined;
  return (path) => {
    if (!clues.test(path)) return undefined;
    rules ??= ignore({ ignorecase: false, allowRelativePaths: true }).add(text);
    return rules.test(path);
  };
}

/** The .gitignore files of a tree. They apply with or without git. */
export class IgnoreRules {
  readonly #byFolder = new Map<string, ReturnType<typeof matcherOf>>();

  add(folder: string, text: string): void {
    this.#byFolder.set(folder, matcherOf(text));
  }

  /** A folder's path ends in "/". The deepest file that has a say decides. */
  ignores(path: string): boolean {
    let folder = path.endsWith("/") ? path.slice(0, -1) : path;
    do {
      folder = folderOf(folder);
      const verdict = this.#byFolder.get(folder)?.(folder ? path.slice(folder.length + 1) : path);
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    } while (folder !== "");
    return false;
  }
}
