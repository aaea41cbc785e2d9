import ignore, { type Ignore } from "ignore";
import { foldersAbove } from "./paths.ts";

/** The .gitignore files of a tree. They apply with or without git. */
export class IgnoreRules {
  readonly #byFolder = new Map<string, Ignore>();

  add(folder: string, text: string): void {
    this.#byFolder.set(folder, ignore({ ignorecase: false, allowRelativePaths: true }).add(text));
  }

  /** A folder's path ends in "/". The deepest file that has a say decides. */
  ignores(path: string): boolean {
    for (const folder of ["", ...foldersAbove(path.replace(/\/$/, ""))].reverse()) {
      const verdict = this.#byFolder.get(folder)?.test(folder ? path.slice(folder.length + 1) : path);
      if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
    }
    return false;
  }
}
