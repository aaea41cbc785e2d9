import type { AnalyzerCommand, Instruments } from "../instruments.ts";
import type { Analyzer, ModuleFile } from "./analyzer.ts";
import { clojure } from "./clojure.ts";
import { javascript } from "./javascript.ts";
import { kotlin } from "./kotlin.ts";
import { python } from "./python.ts";

const BUILT_IN: readonly Analyzer[] = [javascript, python, clojure, kotlin];

/** The languages that can be named as unchecked, by extension. */
export const OTHER_LANGUAGES: Record<string, string> = {
  ".c": "C",
  ".cpp": "C++",
  ".cs": "C#",
  ".dart": "Dart",
  ".ex": "Elixir",
  ".go": "Go",
  ".hs": "Haskell",
  ".lua": "Lua",
  ".php": "PHP",
  ".rb": "Ruby",
  ".rs": "Rust",
  ".scala": "Scala",
  ".swift": "Swift",
  ".zig": "Zig",
};

/** The program is handed the files, and never the folder, so it works on a commit as it does on the disk. */
function commandAnalyzer({ language, extensions, command }: AnalyzerCommand, instruments: Instruments): Analyzer {
  return {
    language,
    extensions,
    async analyze(files): Promise<ModuleFile[]> {
      const { stdout } = await instruments.run(command, JSON.stringify(files));
      const { analyzerReply } = await import("../../config/analyzer-reply.ts");
      try {
        return analyzerReply.parse(JSON.parse(stdout));
      } catch {
        throw new Error(`${command[0]} printed no JSON list of { path, name, imports }`);
      }
    },
  };
}

/** The user's come first, since a file goes to the first analyzer that has its extension. */
export function analyzersFor(commands: readonly AnalyzerCommand[], instruments: Instruments | undefined): Analyzer[] {
  return [...(instruments ? commands.map((command) => commandAnalyzer(command, instruments)) : []), ...BUILT_IN];
}
