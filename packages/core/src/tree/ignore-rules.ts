import ignore, { type Ignore } from "ignore";
import { memoizeText } from "../text/memoize-text.ts";
import { folderOf } from "./paths.ts";

/** The longest run of plain characters in a rule, which any path that the rule matches must hold. */
function clueOf(rule: string): string {
  const runs = rule.replace(/[[\\].*/s, "").match(/[\w.-]+/g) ?? [];
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), "");
}

/** One .gitignore. Compiling every rule would be most of a listing's cost, so a path meets only those with a clue in it. */
function matcherOf(text: string): (path: string) => ReturnType<Ignore["test"]> | undefined {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#"));
  const rules = lines.map((line) => ({ line, clue: clueOf(line) }));
  const anyClue = new RegExp(rules.map(({ clue }) => clue.replaceAll(".", "\\.")).join("|"));
  const compiled = memoizeText((some) => ignore({ ignorecase: false, allowRelativePaths: true }).add(some));
  return (path) => {
    if (!anyClue.test(path)) return undefined;
    const likely = rules.filter(({ clue }) => path.includes(clue)).map(({ line }) => line);
    return compiled(likely.join("\n")).test(path);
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
