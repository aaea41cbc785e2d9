import { wordsOf } from "../../parse/inline.ts";
import { captures } from "../../text/captures.ts";
import type { Span } from "../../text/span.ts";
import { withoutComments } from "../words/comments.ts";

export interface SourceFile {
  path: string;
  text: string;
}

/** One file of a module. A package may have several. */
export interface ModuleFile {
  path: string;
  /** With "." or "/" between its parts. */
  name: string;
  /** The modules that it uses, or names within them, in the same spelling. */
  imports: string[];
  /** Where the file gives the module's name, if it does. */
  declaration?: Span | undefined;
}

/** Tells the modules of one language. */
export interface Analyzer {
  language: string;
  extensions: string[];
  analyze(files: readonly SourceFile[]): ModuleFile[] | Promise<ModuleFile[]>;
}

/** For languages in which a file states its module. `header` has the `d` flag, and the name as its first group. */
export function declaredModules(files: readonly SourceFile[], header: RegExp, uses: RegExp): ModuleFile[] {
  return files.flatMap(({ path, text }) => {
    const code = withoutComments(path, text);
    const match = header.exec(code);
    const name = match && wordsOf(match, 1);
    return name ? [{ path, name: name.text, imports: captures(code, uses), declaration: name }] : [];
  });
}
